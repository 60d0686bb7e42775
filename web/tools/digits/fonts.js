// The open fonts that the digit network learns from, as Fontsource packs them.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { GlobalFonts } from '@napi-rs/canvas';

const FAMILIES = `
  roboto open-sans arimo tinos cousine carlito caladea gelasio inter lato montserrat poppins raleway
  nunito ubuntu oswald source-sans-3 noto-sans noto-serif pt-sans pt-serif merriweather dejavu-sans
  dejavu-serif dejavu-mono playfair-display libre-baskerville eb-garamond old-standard-tt roboto-slab
  arvo courier-prime roboto-mono source-code-pro fira-code jetbrains-mono inconsolata ubuntu-mono
  quicksand comfortaa varela-round fredoka baloo-2 rubik jost josefin-sans cabin cantarell exo-2
  titillium-web orbitron audiowide russo-one rajdhani teko anton bebas-neue archivo-black
  alfa-slab-one abril-fatface lilita-one luckiest-guy bangers righteous chewy titan-one lobster
  pacifico oleo-script courgette comic-neue patrick-hand indie-flower kalam architects-daughter
  permanent-marker gloria-hallelujah press-start-2p vt323 silkscreen pixelify-sans cinzel
  special-elite concert-one bree-serif lemonada sansita chango
`
  .trim()
  .split(/\s+/);

/**
 * Installs them in a folder, and gives the names of each family's faces.
 * @param {string} folder
 */
export function loadFonts(folder) {
  const packages = FAMILIES.map((family) => `@fontsource/${family}@5`);
  execFileSync('npm', ['install', '--prefix', folder, '--ignore-scripts', ...packages]);
  return FAMILIES.map((family) => {
    const files = join(folder, 'node_modules/@fontsource', family, 'files');
    const faces = readdirSync(files).filter((file) => /-latin-[3479]00-\w+\.woff2$/.test(file));
    for (const face of faces) GlobalFonts.registerFromPath(join(files, face), face);
    return faces;
  });
}
