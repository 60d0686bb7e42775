// The worker's whole program. The bundler inlines it as a string.
import { serve } from './serve.ts';

serve();
