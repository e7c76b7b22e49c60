/** How a passage is scored against an element. Similarity of meaning, from 0 to 1, has a weight of 1. */
export const WEIGHTS = {
  /** For holding the element's cues. */
  cue: 0.22,
  /** For sharing rare words with it. */
  overlap: 0.35,
  /** What a word of its heading counts for, beside one of its own. */
  headingWord: 0.5,
  /** How far its heading may lift its similarity, towards that of the two read together. */
  context: 0.7,
  /** For a denial, plan or ban that names the element outright: without its stance words it encodes poorly. */
  outright: 0.2,
  /** Against fitting some other element better. */
  behind: 0.3,
  /** For standing under a heading or title on the clause's subject. */
  topic: 0.2,
  /** For standing in a kind of document that should cover the clause. */
  kind: 0.25,
  /** Against a bare outline in any other kind of document. */
  strayOutline: 0.12,
  /** For the clause's next two passages. */
  corroboration: 0.5,
};

export const THRESHOLDS = {
  /** The score that a clause's best passage needs, surroundings included, before any counts. */
  clause: 1.02,
  /** The merit that suffices instead, for a passage that holds a cue and fits nothing else better. */
  plain: 0.92,
  /** The merit that each quoted passage needs by itself. */
  merit: 0.72,
  /** The same, for a passage that holds none of the element's cues. */
  meritWithoutCue: 0.78,
  /** How much less a clause's best passage may have. */
  firstAllowance: 0.11,
  /** The merit at which a passage states the element, and does not only bear on it. */
  firm: 0.76,
  firmWithoutCue: 0.9,
  /** The merit that a denial needs. */
  denial: 0.84,
  /** A document is on the standard's subject if one passage has this merit... */
  unmistakable: 1.2,
  /** ...or if a share of its passages have this one. */
  relevant: 0.82,
  relevantShare: 0.2,
  /** The share that suffices where the title names a subject of the standard. */
  relevantShareIfNamed: 0.02,
};
