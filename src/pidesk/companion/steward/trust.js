// Writes pi's trust store, under pi's own lock.
export async function save({ decisions }, { pi }) {
  new pi.ProjectTrustStore(pi.getAgentDir()).setMany(decisions);
}
