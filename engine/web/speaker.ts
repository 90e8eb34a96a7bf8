interface Voice {
  source: AudioBufferSourceNode;
  volume: GainNode;
  panner: StereoPannerNode;
}

/** The times in which about two thirds of a change is made, in seconds. */
const swell = 0.04;
const bend = 0.12;

/** The Web Audio side of web_speaker.hpp. It is silent until the player's first key or touch, as browsers insist. */
export class Speaker {
  readonly #clips: AudioBuffer[] = [];
  readonly #loops = new Map<number, Voice>();
  #output: GainNode | undefined;
  #context: AudioContext | undefined;
  #gain = 1;

  constructor() {
    for (const type of ["keydown", "pointerdown", "pointerup"]) {
      window.addEventListener(type, () => this.#wake(), { capture: true });
    }
    window.addEventListener("gamepadconnected", () => this.#wake());
    document.addEventListener("visibilitychange", () => {
      void (document.hidden ? this.#context?.suspend() : this.#context?.resume());
    });
  }

  add(samples: Float32Array<ArrayBuffer>, sampleRate: number): void {
    const clip = new AudioBuffer({ length: samples.length, sampleRate });
    clip.copyToChannel(samples, 0);
    this.#clips.push(clip);
  }

  sustain(clip: number, gain: number, pitch: number, pan: number): void {
    const voice = this.#loops.get(clip) ?? this.#start(clip, true, pan);
    if (!voice) return;
    this.#loops.set(clip, voice);
    const now = voice.source.context.currentTime;
    voice.volume.gain.setTargetAtTime(gain, now, swell);
    voice.source.playbackRate.setTargetAtTime(pitch, now, bend);
    voice.panner.pan.setTargetAtTime(pan, now, bend);
  }

  play(clip: number, pan: number): void {
    // A sound that waited for the context would come too late.
    if (this.#context?.state === "running") this.#start(clip, false, pan);
  }

  setGain(gain: number): void {
    this.#gain = gain;
    this.#output?.gain.setTargetAtTime(gain, this.#output.context.currentTime, swell);
  }

  #wake(): void {
    if (!this.#context) {
      this.#context = new AudioContext();
      this.#output = new GainNode(this.#context, { gain: this.#gain });
      this.#output.connect(this.#context.destination);
    }
    void this.#context.resume();
  }

  #start(clip: number, loop: boolean, pan: number): Voice | undefined {
    if (!this.#context || !this.#output) return undefined;
    const source = new AudioBufferSourceNode(this.#context, { buffer: this.#clips[clip] ?? null, loop });
    const volume = new GainNode(this.#context, { gain: loop ? 0 : 1 });
    const panner = new StereoPannerNode(this.#context, { pan });
    source.connect(volume).connect(panner).connect(this.#output);
    source.start();
    return { source, volume, panner };
  }
}
