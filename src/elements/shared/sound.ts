import { failure } from '../../core/errors.js';
import { emitError, type Emit } from './events.js';

export type Sound = 'move' | 'mark' | 'won' | 'lost';

const NOTES_HZ: Record<Sound, number[]> = {
  move: [520],
  mark: [780],
  won: [523, 659, 784, 1047],
  lost: [196, 147, 98],
};
const NOTE_SECONDS = 0.09;

let context: AudioContext | undefined;
let sounding = 0;

async function playNotes(sound: Sound): Promise<void> {
  const audio = (context ??= new AudioContext());
  const resumed = audio.resume();
  NOTES_HZ[sound].forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + NOTE_SECONDS * 1.5;
    const tone = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.08, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    // A running context keeps a phone's audio hardware awake.
    tone.onended = () => --sounding || void audio.suspend();
    sounding++;
    tone.start(start);
    tone.stop(end);
  });
  await resumed;
}

/** Gives a function that plays a sound. A browser that cannot is reported once. */
export function soundPlayer(emit: Emit): (sound: Sound) => void {
  let reported = false;
  const report = (cause: unknown): void => {
    if (!reported) emitError(emit, failure('sound-failed', 'Sound could not be played', cause));
    reported = true;
  };
  return sound => void playNotes(sound).catch(report);
}
