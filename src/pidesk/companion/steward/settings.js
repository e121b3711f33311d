// Where pi keeps its schema, for a pi that is a single program or behind a wrapper script.
export const folder = async (_, { pi }) => pi.getPackageDir();
