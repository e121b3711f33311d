/** `/manage/AREA?session=…`, with more of a query if there is any. */
export const managePath = (area: string, session: string, query: Record<string, string> = {}) =>
  `/manage/${area}?${new URLSearchParams({ session, ...query })}`;
