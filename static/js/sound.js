import { chosen } from "./look.js";

/** Each is its loudness, the seconds that a note rings, and its pitches in hertz. */
const SOUNDS = {
  invitation: [0.25, 0.5, 523, 659, 784],
  turn: [0.08, 0.3, 660],
  card: [0.14, 0.06, 190],
  marriage: [0.14, 0.5, 523, 784, 1047],
  result: [0.1, 0.4, 440, 554],
  chat: [0.06, 0.15, 880, 1175],
};

/** @type {AudioContext | undefined} */
let audio;

/**
 * A browser stays silent until the player has touched the site.
 * @param {keyof typeof SOUNDS} name
 */
export function play(name) {
  if (chosen("silent")) return;
  audio ??= new AudioContext();
  audio.resume();
  // Notes queued while it is suspended would all sound at the first touch.
  if (audio.state !== "running" && navigator.userActivation?.hasBeenActive === false) return;
  const [loudness = 0, rings = 0, ...pitches] = SOUNDS[name];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * 0.14;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + rings);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + rings);
  }
}
