import { io } from "socket.io-client";
import { onTestFinished } from "vitest";

/** Connects a socket and keeps every byte it is sent. A refused one has its `refusal`. */
export async function listen(url: string, auth: object, headers: Record<string, string> = {}) {
  const socket = io(url, {
    auth,
    extraHeaders: headers,
    transports: ["websocket"],
    reconnection: false,
    forceNew: true,
  });
  onTestFinished(() => void socket.close());
  const heard: string[] = [];
  socket.io.engine.on("data", (data) => heard.push(String(data)));
  const arrival = await new Promise<{ view?; build?: string; refusal?: string }>((resolve) => {
    socket.once("view", (view, { build }) => resolve({ view, build }));
    socket.once("connect_error", (error) =>
      resolve({ refusal: error.data?.error.code ?? "no handshake" }),
    );
  });
  return { socket, heard, ...arrival };
}
