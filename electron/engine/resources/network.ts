// Every request that Kinword makes, and the true cause when one fails.
import tls from 'node:tls';
import { codeOf, messageOf, UserError } from '#core/errors.ts';
import { parentPort } from '../runtime/parent.ts';

/** A server's refusal. */
export class HttpError extends UserError {
  readonly status: number;
  /** The Hugging Face hub's name for it, such as "GatedRepo", or ''. */
  readonly hubCode: string;

  constructor(message: string, { status, headers }: Response) {
    super(message);
    [this.status, this.hubCode] = [status, headers.get('x-error-code') ?? ''];
  }
}

export const signInPage = (host: string): UserError =>
  new UserError(
    `A web page came in place of the file from ${host}. This network may want you to sign in: open a browser, sign in, and try again.`,
  );

/** Chromium puts its code in the message, and Node in a chain of causes. */
const traceOf = (error: unknown): string =>
  error instanceof Error ? `${codeOf(error)} ${messageOf(error)} ${traceOf(error.cause)}` : '';

function connectionFailure(host: string, trace: string): string {
  if (/CERT_DATE_INVALID|CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/.test(trace))
    return `The security certificate of ${host} is out of date, or this computer’s clock is wrong. Check the date and time.`;
  if (/CERT|UNABLE_TO_VERIFY/.test(trace))
    return `The security certificate of ${host} is not one that this computer trusts. If your network wants you to sign in, do that in a browser. If it inspects secure connections, ask its administrator to install its certificate.`;
  if (/PROXY|TUNNEL/i.test(trace))
    return `The proxy server did not let Kinword through to ${host}. Check this computer’s proxy settings.`;
  if (/SSL|TLS/.test(trace))
    return `No secure connection to ${host} could be made. Something on this network may block it.`;
  return `Kinword cannot reach ${host}. Check that this computer is online, and try again: a download resumes where it stopped.`;
}

function refusal({ host, pathname }: URL, { status, headers }: Response): string {
  const [file, seconds] = [pathname.split('/').at(-1), Number(headers.get('retry-after'))];
  const later = seconds > 0 ? `in ${Math.ceil(seconds / 60)} min` : 'in a few minutes';
  if (status === 429) return `${host} has had too many requests from this network (429). Try again ${later}.`;
  if (status === 511) return signInPage(host).message;
  if (status >= 500) return `${host} is not working at the moment (${status}). Try again ${later}.`;
  if (status === 407) return 'The proxy server asks for a name and password (407), which Kinword cannot give it.';
  if (status === 404 || status === 410) return `${host} does not have ${file} (${status}).`;
  return `${host} refused to give ${file} (${status}).`;
}

let trusting = false;

function nodeFetch(url: URL, init?: RequestInit): Promise<Response> {
  if (!trusting)
    tls.setDefaultCACertificates([...tls.getCACertificates('default'), ...tls.getCACertificates('system')]);
  trusting = true;
  return fetch(url, init);
}

/** In the app, Chromium makes the request, with the system's proxy and certificates as a browser has them. */
async function systemFetch(url: URL, init?: RequestInit): Promise<Response> {
  if (!parentPort) return nodeFetch(url, init);
  const { net } = await import('electron');
  return net.fetch(url.href, init).catch((error: unknown) => {
    // On Linux, Chromium has a list of authorities of its own, and does not read the system's in /etc/ssl.
    if (process.platform !== 'linux' || !traceOf(error).includes('CERT_AUTHORITY_INVALID')) throw error;
    return nodeFetch(url, init).catch(() => Promise.reject(error as Error));
  });
}

/** Like fetch, but any failure is thrown in the user's words. Kinword never asks for a web page, so that is one too. */
export async function request(address: string | URL | Request, init?: RequestInit): Promise<Response> {
  const url = new URL(address instanceof Request ? address.url : address);
  const response = await systemFetch(url, init).catch((error: unknown) => {
    throw new UserError(connectionFailure(url.host, traceOf(error)));
  });
  if (response.ok && !response.headers.get('content-type')?.startsWith('text/html')) return response;
  await response.body?.cancel().catch(() => undefined);
  throw response.ok ? signInPage(url.host) : new HttpError(refusal(url, response), response);
}

export async function requestJson(url: string): Promise<unknown> {
  return (await request(url)).json().catch(() => Promise.reject(signInPage(new URL(url).host)));
}

/** KINWORD_MIRROR names a server that has every file as MIRROR/host/path. */
export function mirrored(url: string): string {
  const mirror = process.env['KINWORD_MIRROR'];
  return mirror ? url.replace('https:/', mirror.replace(/\/$/, '')) : url;
}
