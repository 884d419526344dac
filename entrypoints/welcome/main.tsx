import { render } from 'preact';
import { markOwnText } from '../../lib/marking/own-text';
import { Welcome } from '../../lib/ui/settings/welcome';

render(<Welcome markSample={markOwnText} />, document.body);
