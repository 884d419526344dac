/** What a frame that shows text needs from the background, apart from words. */
import * as v from 'valibot';
import type { FrameArea } from '../../sources/dom/screen-scan';
import type { GeneralSettings } from '../../store/settings';
import { languageCode, message, nothing, text } from './define';
import { sightingSchema } from './words';

export type MarkingSettings = Pick<GeneralSettings, 'clickAction' | 'markStyle'> & { on: boolean };

const boxSchema = v.object({ x: v.number(), y: v.number(), width: v.number(), height: v.number() });
export type Box = v.InferOutput<typeof boxSchema>;

const noticeSchema = v.object({
  text: text(1000),
  failed: v.optional(v.boolean()),
  /** The word that the notice is about, whose short meaning it shows. */
  word: v.optional(sightingSchema),
  /** The edit that its Undo takes back. */
  edit: v.optional(text(64)),
});
export type Notice = v.InferOutput<typeof noticeSchema>;

const overlayRequestSchema = v.variant('kind', [
  /** A pinned card stays when the pointer leaves. The anchor is in the viewport's coordinates. */
  v.object({ kind: v.literal('card'), word: sightingSchema, anchor: boxSchema, pinned: v.boolean() }),
  v.object({ kind: v.literal('notice'), notice: noticeSchema }),
  v.object({ kind: v.picklist(['leave-card', 'close-card', 'close-notice']) }),
]);
export type OverlayRequest = v.InferOutput<typeof overlayRequestSchema>;

/** How a parent recognises its child: by its place in `parent.frames` (-1 inside a shadow root) and its size. */
const identitySchema = v.object({ index: v.number(), width: v.number(), height: v.number() });
export type FrameIdentity = v.InferOutput<typeof identitySchema>;

const parentRequestSchema = v.object({ child: identitySchema, request: overlayRequestSchema });
export type ParentRequest = v.InferOutput<typeof parentRequestSchema>;

export const frameMessages = {
  /** Also wakes the worker and starts loading the language that the page declares. */
  'frame.hello': message('anyone', v.object({ expected: v.optional(languageCode) })).replies<MarkingSettings>(),
  /** The user has touched the keyboard, mouse or screen. */
  'frame.userActed': message('anyone', nothing).replies(),
  'frame.loadOverlay': message('anyone', nothing).replies(),
  /** Frames talk through the background, because the page could hear `postMessage`. Null when no parent answers. */
  'frame.askOverlay': message('anyone', parentRequestSchema).replies<boolean | null>(),
  'frame.askArea': message('anyone', identitySchema).replies<FrameArea | null>(),
  'frame.childrenMoved': message('anyone', nothing).replies(),
};
