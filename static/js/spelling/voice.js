// Speaks with the browser's own voices.

/** @typedef {Pick<SpeechSynthesisVoice, "lang" | "localService" | "default">} Offered */

// Browsers list their voices some time after a page loads, and never say that there are none.
const VOICES_TIMEOUT = 1500;
const RATE = 0.85;
// After these the voice still works: another word cut in, or the page has had no tap yet.
const HARMLESS = ["canceled", "interrupted", "not-allowed"];
// Apple's sound effects are listed as ordinary voices of the device, and some come first.
const NOVELTY =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)$/;

/**
 * One on the device comes first, as it works offline and sends the words to nobody. Then the
 * accent that the player is used to.
 * @template {Offered & {name: string}} V
 * @param {V[]} voices
 * @param {string} language
 * @param {readonly string[]} regions Language tags, the preferred first.
 * @returns {V | undefined}
 */
export function chooseVoice(voices, language, regions) {
  // Android writes en_GB.
  const tagOf = (/** @type {V} */ voice) => voice.lang.toLowerCase().replace("_", "-");
  const wanted = regions.map((tag) => tag.toLowerCase());
  /** @param {V} voice */
  function rank(voice) {
    const place = wanted.indexOf(tagOf(voice));
    return (voice.localService ? 0 : 1000) + (place < 0 ? 500 : 2 * place) + Number(!voice.default);
  }
  return voices
    .filter((voice) => tagOf(voice).split("-")[0] === language && !NOVELTY.test(voice.name))
    .sort((one, other) => rank(one) - rank(other))[0];
}

/**
 * @param {string | undefined} language That of the words, if it is known.
 * @param {() => void} onChange Called when `status` may have changed.
 */
export function createVoice(language, onChange) {
  const speech = language ? globalThis.speechSynthesis : undefined;
  const regions = [...navigator.languages, document.documentElement.lang];
  const find = () => speech && chooseVoice(speech.getVoices(), String(language), regions);
  let isLate = !speech;
  let hasFailed = false;

  speech?.addEventListener?.("voiceschanged", onChange);
  setTimeout(() => {
    isLate = true;
    onChange();
  }, VOICES_TIMEOUT);
  const stop = () => speech?.cancel();
  addEventListener("pagehide", stop);

  /** @param {SpeechSynthesisErrorEvent} event */
  function onError({ error }) {
    if (HARMLESS.includes(error)) return;
    hasFailed = true;
    onChange();
  }

  return {
    /** @returns {"ready" | "failed" | "loading" | "none"} */
    status() {
      if (find()) return hasFailed ? "failed" : "ready";
      return isLate ? "none" : "loading";
    },
    /**
     * iOS is silent unless the first call comes straight from a tap, so nothing here may wait.
     * @param {string[]} texts There is a pause after each.
     */
    speak(texts) {
      const voice = find();
      if (!speech || !voice) return;
      hasFailed = false;
      stop();
      for (const text of texts) {
        const utterance = new SpeechSynthesisUtterance(text);
        speech.speak(
          Object.assign(utterance, { voice, lang: voice.lang, rate: RATE, onerror: onError }),
        );
      }
    },
    stop,
  };
}
