// What the server sends (query/json.cpp, web/api.cpp), for `tsc --checkJs`.

type Score = number | 'inf' | '-inf';
type Child = Node | string | false | null | undefined | Child[];
type Query = Record<string, string | number | null>;

interface Filtering {
  filter: string;
  cutoff: Score;
  miscue?: number;
  gold?: string;
}

interface Status {
  store: string;
  gold: string | null;
  filters: string[];
  lexicon: Filtering | null;
  complete: boolean;
  counted: boolean;
  files_passed_over: number;
  running: boolean;
  coverage: number;
  caveat: string;
  commits: number;
  segments: number;
  sentences: number;
  observations: number;
  files: number;
  files_done: number;
  dropped: Record<string, number>;
  left_out: { message: string }[];
  workers: { name: string; segments: number; chunks: number }[];
  settings: { grammar: string; evidence: boolean };
}

interface VerbCount {
  verb: string;
  n: number;
}
interface Example {
  parts: { text: string; role?: string }[];
  source: string;
}
interface Slot {
  slot: string;
  count: number;
  heads_estimated: boolean;
  heads_sampled: number;
  heads: { lemma: string; count: number }[];
}

interface Frame {
  frame: string;
  k: number;
  within: number;
  score: Score | null;
  accepted: boolean;
  verdict: string;
  predicted: boolean;
  documents: number;
  documents_estimated: boolean;
  examples: Example[];
  realisations?: string;
  in_gold?: boolean;
}

interface Verb extends VerbCount {
  lexicon: Filtering;
  frames: Frame[];
  frames_not_shown: number;
  slots: Slot[];
  twin: VerbCount | null;
  in_gold: boolean | null;
  suggestions: VerbCount[];
}

interface VerbOfFrame extends VerbCount {
  k: number;
  score: Score | null;
  verdict: string;
}

interface Finding extends VerbCount {
  status: string;
  frame: string;
  k: number;
  score: Score | null;
  note: string;
  example: string;
  source: string;
}

interface Result {
  filter: string;
  band: string;
  precision: number;
  recall: number;
  f: number;
  f_low: number;
  f_high: number;
  cutoff: Score;
  curve?: { cutoff: Score; precision: number; recall: number }[];
}

interface Evaluation {
  training_verbs: number;
  test_verbs: number;
  note: string;
  results: Result[];
}
interface RankedFrame {
  rank: number;
  frame: string;
  count: number;
}
interface Zipf {
  frames: number;
  exponent: number;
  scale: number;
  r_squared: number;
  points: RankedFrame[];
}
interface Spearman {
  mean: number;
  frames: number;
  verbs: (VerbCount & { spearman: number })[];
}

interface Report {
  version: string;
  status: Status;
  slots: string;
  evaluation: Evaluation | null;
  zipf: Zipf;
  spearman: Spearman;
}

// The views that show verdicts give their `filtering`; a live one gives `follow`, which takes each new status.
interface View {
  title: string;
  content: Child;
  filtering?: Filtering;
  follow?: (status: Status) => void;
}

declare class Chart {
  constructor(canvas: HTMLCanvasElement, configuration: object);
  static defaults: { color: string; borderColor: string; font: { family: string } };
  static instances: Record<string, Chart>;
  canvas: HTMLCanvasElement;
  destroy(): void;
}
