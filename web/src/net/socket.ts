import { signal } from "@preact/signals";
import type { Protocol } from "../protocol";
import { t } from "../words";

export type Command = Protocol["command"];
export type Message = Protocol["message"];
export type Reply = Extract<Message, { id: number | null }>;

const HEARTBEAT_MS = 15_000;
const PATIENCE_MS = 5_000;
const LONGEST_RETRY_MS = 4_000;
const OFFLINE: Reply = {
  type: "error",
  id: null,
  code: "offline",
  message: t("The connection is down. Your seat is safe; try again in a moment."),
};

/** A WebSocket that keeps coming back, and matches replies to commands. */
export class Socket {
  readonly isLost = signal(false);
  private socket?: WebSocket;
  private waiting = new Map<number, (reply: Reply) => void>();
  private lastId = 0;
  private failures = 0;
  private retry = 0;
  private silence = 0;
  private heartbeat = setInterval(() => this.probe(), HEARTBEAT_MS);

  constructor(
    private link: string,
    private receive: (message: Message) => void,
  ) {
    this.open();
    addEventListener("online", this.probe);
    document.addEventListener("visibilitychange", this.probe);
  }

  send(command: Command): Promise<Reply> {
    if (this.socket?.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
    const id = ++this.lastId;
    this.socket.send(JSON.stringify({ ...command, id }));
    this.expectAnswer();
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  close() {
    clearInterval(this.heartbeat);
    removeEventListener("online", this.probe);
    document.removeEventListener("visibilitychange", this.probe);
    this.drop();
  }

  /** After sleep or a change of network, a socket can look open and be dead. */
  private probe = () => {
    if (this.socket) this.send({ type: "ping" });
    else this.open();
  };

  private open() {
    this.drop();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${this.link}/socket`);
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = () => this.tryAgain();
    this.socket = socket;
    this.expectAnswer();
  }

  private expectAnswer() {
    this.silence ||= setTimeout(() => this.tryAgain(), PATIENCE_MS * (1 + this.failures / 2));
  }

  private hear(message: Message) {
    clearTimeout(this.silence);
    this.silence = 0;
    if (message.type === "hello") {
      this.failures = 0;
      this.isLost.value = false;
    }
    if ("id" in message && message.id !== null) {
      this.waiting.get(message.id)?.(message);
      this.waiting.delete(message.id);
    } else {
      this.receive(message);
    }
  }

  private tryAgain() {
    this.drop();
    this.isLost.value = true;
    this.failures = Math.min(this.failures + 1, 6);
    this.retry = setTimeout(() => this.open(), Math.min(LONGEST_RETRY_MS, 150 * 2 ** this.failures));
  }

  private drop() {
    clearTimeout(this.retry);
    clearTimeout(this.silence);
    this.silence = 0;
    if (this.socket) {
      this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
      this.socket = undefined;
    }
    for (const resolve of this.waiting.values()) resolve(OFFLINE);
    this.waiting.clear();
  }
}
