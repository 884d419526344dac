/** Endings that ordinary and technical words have and names seldom do. */
export const TERM_ENDINGS =
  /(?:[ts]ions?|i[sz](?:e[sd]?|ing)|[a-z]{5}ing|[a-z]{4}ed|ally|[dlsv]e?ly|ness|it(?:y|ies)|isms?|[oy]s[ie]s|itis|a?emia|penia|plasia|omas?|[ao]ses|olog(?:y|ists?)|[a-z]{3}(?:[gmnprt]ic|ical|ous|ive|able|ular)|omy|pathy|graphy|scopy|cytes?|blasts?|somes?|ments?)$/;
