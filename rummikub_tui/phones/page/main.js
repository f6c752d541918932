// The page holds no rules. It draws the state that it is sent, and sends back what was touched.

import { connect } from "./link.js";
import { draw, drawNotice } from "./draw.js";
import { listenForTouches } from "./touch.js";

let words = await fetchWords();
let state = null;

const send = connect({
  onState(next) {
    if (next.your_turn && !state?.your_turn && navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.([200, 100, 200]);
    }
    state = next;
    words = next.words;
    draw(state);
  },
  onCutOff: () => drawNotice(words.cut_off),
  onPutOut: (why) => drawNotice(why, { forGood: true }),
});

listenForTouches(() => state, send);

/** Return the page's own words. They come apart from the state, to be at hand when no connection is. */
async function fetchWords() {
  for (;;) {
    try {
      return await (await fetch("/words.json")).json();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}
