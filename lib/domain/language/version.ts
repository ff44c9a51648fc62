/**
 * Raised with every change to the vocabulary, the topics, the facets, or the terms of recall,
 * search and similarity: laptops and the server then index their learnings afresh.
 */
export const ANALYSIS_VERSION = 8
