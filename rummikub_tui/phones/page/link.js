// The link to the game. It trades the code for a secret, and comes back by itself whenever it is lost.

const RETRY_MS = 700;
const SILENCE_MS = 6000; // the game sends something at least every two seconds

/** Keep a connection open while the page is in sight, and return a function that sends a message. */
export function connect({ onState, onCutOff, onPutOut }) {
  let code = location.pathname.replaceAll("/", "");
  // The tab's own secret comes first, since two tabs of one browser may hold two racks.
  let secret = recall("sessionStorage") ?? recall("localStorage") ?? "";
  let socket = null;
  let timer = null;
  let isPutOut = false;

  function open() {
    // A page that a browser loads ahead of time is hidden, and must not use the code up.
    if (socket || isPutOut || document.hidden) return;
    socket = new WebSocket(`ws://${location.host}/socket`);
    socket.onopen = () => socket.send(JSON.stringify({ code, secret }));
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = lose;
    after(SILENCE_MS, lose);
  }

  function receive(message) {
    after(SILENCE_MS, lose);
    if (message.secret) {
      [code, secret] = ["", message.secret];
      remember(secret);
      history.replaceState(null, "", "/");
    } else if (message.put_out) {
      isPutOut = true;
      close();
      onPutOut(message.put_out);
    } else {
      onState(message);
    }
  }

  function close() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function lose() {
    if (isPutOut) return;
    close();
    onCutOff();
    after(RETRY_MS, open);
  }

  function after(milliseconds, action) {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  }

  // Closing as the phone locks lets the terminal stop the clock at once.
  document.addEventListener("visibilitychange", () => (document.hidden ? lose() : open()));
  addEventListener("offline", lose);
  open();

  // Nothing is queued while cut off, or it would arrive when the table has changed.
  return (message) => socket?.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
}

function recall(storage) {
  try {
    return window[storage].getItem("secret");
  } catch {
    return null; // the browser forbids storage
  }
}

function remember(secret) {
  try {
    sessionStorage.setItem("secret", secret);
    localStorage.setItem("secret", secret);
  } catch {
    // The browser forbids storage, so the secret lasts until the page is loaded again.
  }
}
