import { isRefusal, type Refusal, refuse, SEAT_HEADER, type Seat } from "@rollward/protocol";

/** Who is speaking: one of this device's seats, or the bearer of a token. */
export interface Credentials {
  seat?: Seat;
  token?: string;
}

interface ApiOptions extends Credentials {
  /** GET, or POST if there is a body. */
  method?: "GET" | "POST" | "PUT" | "DELETE";
  /** A `Blob` goes as its bytes, anything else as JSON. */
  body?: unknown;
  signal?: AbortSignal;
}

const UNREACHABLE = refuse("unavailable", "Rollward cannot be reached. Check your connection.");

/** Calls `/api${path}`. It never throws: a failed network is an `unavailable` refusal. */
export async function api<Answer = undefined>(
  path: string,
  { method, body, seat, token, signal }: ApiOptions = {},
): Promise<Answer | Refusal> {
  const headers = new Headers();
  if (seat) headers.set(SEAT_HEADER, seat);
  if (token) headers.set("authorization", `Bearer ${token}`);
  const isFile = body instanceof Blob;
  if (body !== undefined) {
    headers.set("content-type", isFile ? "application/octet-stream" : "application/json");
  }
  try {
    const response = await fetch(`/api${path}`, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers,
      body: isFile ? body : JSON.stringify(body),
      signal,
    });
    const answer = response.status === 204 ? undefined : await response.json();
    return response.ok || isRefusal(answer) ? answer : UNREACHABLE;
  } catch {
    return UNREACHABLE;
  }
}

/** Whether asking again later may be answered differently. */
export function isPassing({ error }: Refusal): boolean {
  return error.code === "unavailable" || error.code === "rate-limited";
}
