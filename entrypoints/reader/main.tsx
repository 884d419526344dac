import { render } from 'preact';
import { Reader } from '../../lib/reader/components/reader';
import { startOpening } from '../../lib/reader/opening/opening';

render(<Reader opening={startOpening()} />, document.body);
