// What the server sends; docs/protocol.md explains it.

export interface Played {
  seat: number;
  card: string;
}

export interface Trick {
  plays: Played[];
  winner: number;
}

export interface Entry {
  haul: { tricks: number; card_points: number; marriages: string[]; total: number };
  result: number;
  change: number;
  standing: { score: number; bolts: number; barrel_tries: number; bombs: number };
  notes: string[];
}

export interface DealResult {
  number: number;
  declarer: number;
  bid: number;
  contract: number | null;
  bombed: boolean;
  made: boolean;
  entries: Entry[];
}

export interface Player {
  kind: "account" | "guest" | "deleted" | "bot" | "empty";
  name: string;
  rating: number | null;
  rating_change: number | null;
  mover: "player" | "bot" | "stand_in";
  bank: number | null;
  running: boolean;
  deadline: string | null;
  vacation_until: string | null;
  level: "easy" | "medium" | "expert" | null;
  timeouts: number;
  aborted: boolean;
}

export interface Presence {
  online: number[];
  absent: number[];
  elapsed: number;
}

export interface View {
  seat: number | null;
  rules: {
    players: number;
    target: number;
    barrel_tries: number;
    barrel_penalty: number;
    bolt_penalty: number;
    marriage_values: Record<string, number>;
  };
  phase: "auction" | "talon" | "give" | "contract" | "play" | "deal" | "over";
  to_act: number | null;
  legal: string[];
  dealer: number;
  deals_dealt: number;
  scores: number[];
  bolts: number[];
  barrel_tries: number[];
  bombs: number[];
  on_barrel: boolean[];
  locked: boolean[];
  last_result: DealResult | null;
  forfeits: number[];
  places: number[] | null;
  hand: string[];
  hand_sizes: number[];
  sitting_out: number | null;
  opponents: number[];
  calls: { seat: number; bid: number | null }[];
  bid: number;
  declarer: number | null;
  talon_sizes: number[];
  talon_taken: number | null;
  talon: string[];
  gifts: { to: number | null; card: string }[];
  contract: number | null;
  trump: string | null;
  marriages: { seat: number; suit: string; trick: number }[];
  trick: Played[];
  tricks: Trick[];
  totals: number[];
  ending: "played" | "bombed" | "redealt" | null;
  status: "open" | "ready_check" | "playing" | "finished" | "aborted" | "cancelled";
  pool: string | null;
  pace: string;
  over_days: boolean;
  claimable: boolean;
  hints: boolean;
  guide_step: number | null;
  set_deal: boolean;
  orders?: Record<string, string>;
  order_choices?: Record<string, string[]>;
  dropped_order?: string | null;
  paused: boolean;
  commitment: string;
  rematch_offered: boolean;
  delay: number | null;
  players: Player[];
  presence: Presence;
}

/** What the player has begun and not yet sent. A new turn starts with none. */
export interface Draft {
  /** How many steps above the lowest bid or contract. */
  raise: number;
  /** The cards to give, by slot. */
  gifts: (string | null)[];
  /** Half a marriage, until they say whether to announce it. */
  leading: string | null;
  /** A card touched once, by a player who plays with two touches. */
  lifted: string | null;
  /** The action that is on its way to the server. */
  sent: string | null;
  /** The expert's hint; while there is no action, the reason says why. */
  advice: { action: string; text: string; cards: string[]; reason: string } | null;
}
