import { render } from 'preact';
import { SettingsPage } from '../../lib/ui/settings/settings-page';

render(<SettingsPage />, document.body);
