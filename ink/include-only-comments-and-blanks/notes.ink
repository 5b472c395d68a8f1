// Nothing yet.
/* Still nothing. */
