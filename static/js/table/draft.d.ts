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
