// Which pi this is.
export const version = (_, { pi }) => pi.VERSION;
