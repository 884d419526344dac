import { mount } from '../../lib/ui/kit/mount';
import { Dashboard } from '../../lib/ui/dashboard/dashboard';

mount(<Dashboard />);
