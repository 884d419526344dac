import type { VNode } from 'preact';
import { browser } from 'wxt/browser';

/** The browser picks the window: a private one cannot show the extension's pages. */
export function openDashboard(section: string): void {
  void browser.tabs.create({ url: `${browser.runtime.getURL('/dashboard.html')}#${section}` });
}

export function DashboardLink({ section, label }: { section: string; label: string }): VNode {
  return (
    <button class="quiet" onClick={() => openDashboard(section)}>
      {label}
    </button>
  );
}
