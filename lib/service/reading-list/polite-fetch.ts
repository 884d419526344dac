/** Fetches and measures addresses a few at a time, and for each host one at a time with a pause between. */
import PQueue from 'p-queue';
import { measure, type Measurement } from '../../analysis/measure';
import { askOffscreen } from '../../platform/offscreen';
import { causeOf } from '../../platform/send';
import { studies } from '../studies';

const AT_ONCE = 4;
const PAUSE_MS = 250;
/** After "429 Too Many Requests". It is under the 30 seconds after which an idle worker stops. */
const BACK_OFF_MS = 20_000;

const slots = new PQueue({ concurrency: AT_ONCE });
const hosts = new Map<string, PQueue>();

export interface Errand {
  url: string;
  redirect: 'follow' | 'manual';
  /** Higher goes first. */
  priority: number;
  /** Called when its turn comes. False skips it. */
  begin(): boolean | Promise<boolean>;
}

async function run({ url, redirect, begin }: Errand): Promise<Measurement | undefined> {
  if (!(await begin())) return undefined;
  try {
    const extraction = await askOffscreen('url.extract', { url, redirect });
    return 'problem' in extraction ? extraction : await measure(extraction, studies);
  } catch (error) {
    return { problem: { kind: 'unreadable', cause: causeOf(error) } };
  }
}

function pauseAfter(outcome: Measurement): Promise<void> {
  const refused = 'problem' in outcome && outcome.problem.kind === 'http-error' && outcome.problem.status === 429;
  return new Promise((resume) => setTimeout(resume, refused ? BACK_OFF_MS : PAUSE_MS));
}

/** Resolves to nothing for an errand that was skipped. */
export function fetchPolitely(errand: Errand): Promise<Measurement | undefined> {
  const { priority } = errand;
  const host = URL.parse(errand.url)?.hostname ?? '';
  if (!hosts.has(host))
    hosts.set(
      host,
      new PQueue({ concurrency: 1 }).on('idle', () => hosts.delete(host)),
    );
  return new Promise((resolve, reject) => {
    const turn = async (): Promise<void> => {
      const outcome = await slots.add(() => run(errand), { priority });
      resolve(outcome);
      if (outcome) await pauseAfter(outcome);
    };
    hosts.get(host)!.add(turn, { priority }).catch(reject);
  });
}
