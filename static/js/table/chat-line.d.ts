// A `chat` message from the server, as docs/protocol.md describes it.
export interface Line {
  id: number;
  at: string;
  author: number;
  name: string;
  own: boolean;
  spectator: boolean;
  text: string;
  muted: boolean;
  blocked: boolean;
  history: boolean;
}
