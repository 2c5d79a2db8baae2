declare module '@echogarden/espeak-ng-emscripten' {
  interface Worker {
    list_voices(): { name: string; identifier: string; languages: { name: string; priority: number }[] }[];
    set_voice(name: string): number;
    text_to_phonemes(text: string, ipa: 1): { ptr: number };
  }
  export default function load(): Promise<{ eSpeakNGWorker: new () => Worker; HEAPU8: Uint8Array }>;
}
