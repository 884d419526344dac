import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { createOverlay } from '../lib/ui/card/overlay';

export default defineUnlistedScript(() => {
  globalThis.createWordlightOverlay = createOverlay;
});
