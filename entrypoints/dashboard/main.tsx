import { render } from 'preact';
import { Dashboard } from '../../lib/ui/dashboard/dashboard';

render(<Dashboard />, document.body);
