import { mount } from '../../lib/ui/kit/mount';
import { markOwnText } from '../../lib/marking/own-text';
import { Welcome } from '../../lib/ui/settings/welcome';

mount(<Welcome markSample={markOwnText} />);
