// Plays the narration from blocks of 16-bit mono samples.

const RATE = 22050;
const LEAD_SECONDS = 0.25; // rides out Wi-Fi jitter
const MOST_LEAD_SECONDS = 1.5;

let context = null;
let playAt = 0;

export const isPlaying = () => context !== null;

/** Call this from a click: browsers start no sound without one. */
export function startSound() {
  context = new AudioContext({ sampleRate: RATE });
  playAt = 0;
}

export function stopSound() {
  context?.close();
  context = null;
}

export function playBlock(bytes) {
  if (!context || bytes.byteLength < 2 || playAt > context.currentTime + MOST_LEAD_SECONDS) return;
  const samples = new Int16Array(bytes, 0, bytes.byteLength >> 1);
  const buffer = context.createBuffer(1, samples.length, RATE);
  buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 32768));
  // Start on a whole sample, so that the blocks meet with no click.
  if (playAt < context.currentTime) playAt = Math.ceil((context.currentTime + LEAD_SECONDS) * RATE) / RATE;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(playAt);
  playAt += buffer.duration;
}
