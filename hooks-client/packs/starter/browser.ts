import type { StarterEntry } from './entry'
import { SCRIPT_FILES } from './node'

export const BROWSER: StarterEntry[] = [
  {
    slug: 'browser-no-fixed-waits',
    priority: 6,
    en: [
      'In a browser test, wait for a condition and not for a fixed time.',
      'A fixed pause is too short on a slow machine and wasted on a fast one, so the test is both flaky and slow.',
      "Wait for what you need: `await expect(page.getByText('Saved')).toBeVisible()`.",
    ],
    de: [
      'Warte in einem Browsertest auf eine Bedingung, nicht eine feste Zeit.',
      'Eine feste Pause ist auf einem langsamen Rechner zu kurz und auf einem schnellen verschenkt. Der Test wird wacklig und langsam.',
      "Warte auf das, was du brauchst: `await expect(page.getByText('Gespeichert')).toBeVisible()`.",
    ],
    pathPatterns: [...SCRIPT_FILES, '**/*.py'],
    contentPatterns: [
      String.raw`\.(?:waitForTimeout|wait_for_timeout)\(`,
      String.raw`\bcy\.wait\(\d`,
    ],
    fires: ['e2e/cart.spec.ts\nawait page.waitForTimeout(2000)', 'cart.cy.js\ncy.wait(500)'],
    passes: [
      "cart.cy.js\ncy.wait('@saveCart')",
      "e2e/cart.spec.ts\nawait page.waitForURL('/cart')",
    ],
  },
  {
    slug: 'playwright-no-networkidle',
    priority: 5,
    en: [
      'Do not use networkidle to tell that a page is ready in Playwright.',
      'A page that polls never falls idle, and an idle one may not have rendered yet. Playwright itself discourages it.',
      "Open the page, then assert on what it shows: `await expect(page.getByRole('heading')).toBeVisible()`.",
    ],
    de: [
      'Erkenne in Playwright nicht an networkidle, dass eine Seite bereit ist.',
      'Eine Seite, die ständig nachfragt, wird nie still, und eine stille ist vielleicht noch nicht gezeichnet. Playwright rät selbst davon ab.',
      "Öffne die Seite und prüfe, was sie zeigt: `await expect(page.getByRole('heading')).toBeVisible()`.",
    ],
    pathPatterns: [...SCRIPT_FILES, '**/*.py'],
    contentPatterns: [`["']networkidle["']`],
    fires: ["e2e/home.spec.ts\nawait page.goto('/', { waitUntil: 'networkidle' })"],
    passes: ["e2e/home.spec.ts\nawait page.goto('/')"],
  },
  {
    slug: 'playwright-retrying-assertions',
    priority: 6,
    en: [
      'Give expect the Playwright locator itself, not a value that was read from it.',
      'A value such as the result of isVisible() is read once and never again, so the check races the page.',
      "Write `await expect(locator).toBeVisible()` or `await expect(locator).toHaveText('Done')`. These retry until they hold.",
    ],
    de: [
      'Übergib expect den Playwright-Locator selbst, nicht einen daraus gelesenen Wert.',
      'Ein Wert wie das Ergebnis von isVisible() wird nur einmal gelesen, die Prüfung läuft also mit der Seite um die Wette.',
      "Schreibe `await expect(locator).toBeVisible()` oder `await expect(locator).toHaveText('Fertig')`. Sie wiederholen sich, bis es stimmt.",
    ],
    pathPatterns: SCRIPT_FILES,
    contentPatterns: [
      String.raw`\bexpect\(await [^\n]{1,200}\.(?:isVisible|isHidden|isEnabled|isChecked|textContent|innerText)\(\)\)`,
    ],
    fires: ["e2e/menu.spec.ts\nexpect(await page.getByRole('menu').isVisible()).toBe(true)"],
    passes: ["e2e/menu.spec.ts\nawait expect(page.getByRole('menu')).toBeVisible()"],
  },
  {
    slug: 'browser-no-forced-click',
    priority: 5,
    en: [
      'Find out why an element cannot be clicked instead of forcing the click.',
      'The force option skips the checks that a person could reach the element, so the test passes while a dialog covers it.',
      'Read in the error what intercepts the click, close that or wait for it to go, and click without force.',
    ],
    de: [
      'Finde heraus, warum sich ein Element nicht anklicken lässt, statt den Klick zu erzwingen.',
      'Die Option force überspringt die Prüfung, ob ein Mensch das Element erreicht. Der Test besteht, obwohl ein Dialog es verdeckt.',
      'Lies in der Fehlermeldung, was den Klick abfängt, schließe es oder warte darauf, und klicke ohne force.',
    ],
    pathPatterns: SCRIPT_FILES,
    contentPatterns: [String.raw`\.click\([^()]{0,100}\bforce: ?true`],
    fires: ["e2e/pay.spec.ts\nawait page.getByText('Pay').click({ force: true })"],
    passes: [
      "e2e/pay.spec.ts\nawait page.getByText('Pay').click()",
      'clean.ts\nrmSync(folder, { force: true })',
    ],
  },
  {
    slug: 'playwright-blocking-modes',
    priority: 7,
    en: [
      'Run Playwright without its interactive modes when nobody is at the screen.',
      'The --ui and --debug modes, codegen and show-report stay open until a person closes them, so the command never returns.',
      'Run `npx playwright test --reporter=line`. To investigate, add `--trace=on` and read the files in test-results.',
    ],
    de: [
      'Starte Playwright ohne seine interaktiven Modi, wenn niemand am Bildschirm sitzt.',
      'Die Modi --ui und --debug, codegen und show-report bleiben offen, bis ein Mensch sie schließt. Der Befehl endet also nie.',
      'Führe `npx playwright test --reporter=line` aus. Ergänze zur Fehlersuche `--trace=on` und lies die Dateien in test-results.',
    ],
    commandPatterns: [
      String.raw`\bplaywright\s+(?:codegen|show-report|test\b.*\s--(?:ui|debug))(?!\S)`,
    ],
    fires: ['npx playwright test --ui', 'npx playwright show-report'],
    passes: ['npx playwright test --reporter=line', 'npx playwright install chromium'],
  },
]
