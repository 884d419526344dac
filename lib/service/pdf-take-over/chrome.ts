/** Keeps the browser's choice of PDF viewer in step with the `takeOverPdfs` setting. */
import { liveQuery } from 'dexie';
import { browser } from 'wxt/browser';
import { loadGeneralSettings } from '../../store/settings';

const PDF = 'application/pdf';

type Rule = chrome.declarativeNetRequest.Rule;

/** Removes a header from PDFs that the user navigates to. A response that could be read as a page keeps it. */
function removal(id: number, header: string): Rule {
  return {
    id,
    action: { type: 'modifyHeaders', responseHeaders: [{ header, operation: 'remove' }] },
    condition: {
      resourceTypes: ['main_frame'],
      responseHeaders: [{ header: 'content-type', values: [PDF, `${PDF};*`] }],
      excludedResponseHeaders: [
        { header: 'content-type', values: ['*,*', '*html*', '*xml*', 'text/*', 'multipart/*'] },
      ],
    },
  };
}

/**
 * File hosts send `Content-Security-Policy: sandbox` with what users upload. The browser ignores that, and an embedder
 * policy, for its own viewer, but with any other handler it shows an error page in place of the PDF.
 */
const RULES = [removal(1, 'content-security-policy'), removal(2, 'cross-origin-embedder-policy')];

async function apply(enabled: boolean): Promise<void> {
  await chrome.declarativeNetRequest.updateDynamicRules({
    removeRuleIds: RULES.map(({ id }) => id),
    addRules: enabled ? RULES : [],
  });
  await chrome.mimeHandler.setMimeHandlerOptions(PDF, { enabled });
}

export function watchMimeHandler(): void {
  browser.runtime.onInstalled.addListener(async () => apply((await loadGeneralSettings()).takeOverPdfs));
  liveQuery(loadGeneralSettings).subscribe(async ({ takeOverPdfs }) => {
    if ((await chrome.mimeHandler.getMimeHandlerOptions(PDF)).enabled !== takeOverPdfs) await apply(takeOverPdfs);
  });
}
