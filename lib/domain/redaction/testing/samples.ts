import type { SecretKind } from '../patterns'

/** Made up, and put together at run time so that no scanner takes this file for a leak. */
const noise = (length: number) => 'q7Zk2Vw9Xb4N'.repeat(20).slice(0, length)
const glued = (...parts: string[]) => parts.join('')
const keyLine = (edge: string) => glued('-----', edge, ' RSA PRIVATE', ' KEY-----')

/** The text before the secret, the secret, and the text after it. */
type Sample = [before: string, secret: string, after?: string]

export const SAMPLES: Record<SecretKind, Sample[]> = {
  privateKey: [
    ['Key: ', `${keyLine('BEGIN')}\nProc-Type: 4\n${noise(64)}\n${keyLine('END')}`, ' done'],
    ['', `${keyLine('BEGIN')}\n${noise(64)}\n${noise(40)}`, '\nand the rest is lost'],
  ],
  knownToken: [
    ['use ', glued('gh', 'p_', noise(36)), ' here'],
    ['', glued('github', '_pat_', noise(60))],
    ['', glued('sk-', 'ant-api03-', noise(80))],
    ['', glued('sk', '_live_', noise(24))],
    ['', glued('xox', 'b-1234-', noise(24))],
    ['', glued('AK', 'IA', noise(16).toUpperCase())],
    ['', glued('AI', 'za', noise(35))],
    ['lehrgeld knows ', glued('lg', 'd_', '7c01e9'.repeat(8))],
    ['', glued('np', 'm_', noise(36))],
    ['', glued('ey', 'J', noise(20), '.', noise(30), '.', noise(30))],
  ],
  webhook: [[glued('https://hooks.', 'slack.com/services/'), `T01/B02/${noise(24)}`]],
  urlLogin: [
    ['postgres://', glued('shop:', 'p@ss', noise(4)), '@db.internal:5432/shop'],
    ['mysql://', glued('shop:', 'a1/b', noise(4)), '@db/shop'],
    ['redis://', glued(':', 'geheim'), '@localhost'],
  ],
  authorization: [
    ['-H "Authorization: Bearer ', noise(30), '"'],
    ['Authorization: Basic ', `${noise(18)}==`],
  ],
  cookie: [["-H 'Cookie: ", `sid=${noise(20)}; theme=dark`, "'"]],
  namedValue: [
    ['DB_PASSWORD=', 'sommerregen', ' npm start'],
    ['{"apiKey": "', noise(12), '"}'],
    ['password = "', 'two plain words', '"'],
    ['Passwort: ', 'Sommer2031!'],
    ['POSTGRES_PASSWORD: ', 'sommerregen'],
    ['aws_secret_access_key = ', noise(40)],
    ['DB_PASSWORD_PROD=', 'sommerregen'],
    ['SECRET_KEY=', 'sommerregen'],
    ['DB_PASSWORD_REPORTING=', 'sommerregen'],
    ['API_TOKEN_2=', 'sommerregen'],
    ['smtpPasswordMailgun: ', 'Sommer2031'],
    ['DB_PASSWORD=', 'som&mer;regen', ' && npm start'],
    ['-d "{\\"password\\":\\"', 'sommerregen', '\\",\\"user\\":\\"shop\\"}"'],
    ['{"password": "', 'som\\"mer', '"}'],
    ['os.environ["API_KEY"] = "', 'sommerregen', '"'],
    ['password: str = "', 'sommerregen', '"'],
    ['Invalid API key: ', noise(8)],
    ['Server=db;Pwd=', noise(8), ';Database=shop'],
    ['?access_token=', noise(20), '&page=2'],
  ],
  passwordLine: [['user: shop\npassword: ', 'sommerregen', '\nport: 5432']],
  namedKey: [
    ['export STRIPE_KEY=', noise(20)],
    ['my api key is ', noise(20), '.'],
  ],
  option: [['login --password ', noise(10), ' --verbose']],
  nameAndValue: [
    ['- name: DB_PASSWORD\n  value: ', 'sommerregen', '\n- name: PORT\n  value: "5432"'],
    ['{"name": "API_TOKEN_PROD", "value": "', 'sommerregen', '"}'],
    ['"- name: DB_PASSWORD\\n  value: \\"', 'sommerregen', '\\"\\n"'],
    ['<add key="Smtp.Password" value="', 'sommerregen', '" />'],
    ['aws ssm put-parameter --name /shop/db/password --value ', 'sommerregen', ' --overwrite'],
    ['gh secret set NPM_TOKEN --body "', 'sommerregen', '"'],
  ],
  element: [
    ['<server><password>', 'sommerregen', '</password></server>'],
    ['<wsse:Password Type="text">', 'two words', '</wsse:Password>'],
    ['<clientSecret>\n  <![CDATA[', 'sommerregen', ']]>\n</clientSecret>'],
  ],
  setting: [
    ['aws configure set aws_secret_access_key ', 'sommerregen', ' --profile ci'],
    ['npm config set //registry.test/:_authToken ', 'sommerregen'],
    ['ENV DB_PASSWORD ', 'sommerregen'],
    ['redis-server --requirepass ', 'sommerregen'],
    ['machine api.test login shop password ', 'sommerregen'],
  ],
  sql: [
    ["CREATE USER 'shop'@'%' IDENTIFIED BY '", 'sommerregen', "';"],
    ["alter user shop identified with mysql_native_password by '", 'sommerregen', "'"],
    ["ALTER ROLE shop WITH LOGIN PASSWORD '", 'sommerregen', "';"],
    ["CREATE LOGIN shop WITH PASSWORD = N'", 'sommerregen', "'"],
  ],
  passwordArgument: [
    ['curl -s -u admin:', 'sommerregen', ' localhost'],
    ['curl -s \\\n  -X POST \\\r\n  -u admin:', 'sommerregen', ' \\\n  localhost'],
    ['mysql -u root -p', 'sommerregen', ' shop'],
    ["sqlcmd -S db -U sa -P '", 'two words', "' -Q 'SELECT 1'"],
    ['mongosh -u shop -p ', 'sommerregen'],
    ['az login --service-principal -u shop -p ', 'sommerregen'],
    ['ldapsearch -D cn=admin -w ', 'sommerregen'],
    ['keytool -list -storepass ', 'sommerregen'],
    ['openssl pkcs12 -export -passout pass:', 'sommerregen'],
    ['htpasswd -bc users shop ', 'sommerregen'],
    ['docker login --password-stdin <<< "', 'sommerregen', '"'],
  ],
  userOption: [['  -u admin:', noise(8), ' \\']],
  pipedPassword: [
    ['echo ', 'sommerregen', ' | docker login -u shop --password-stdin'],
    ["printf '%s' \"", 'two words', '" | \\\n  gh auth login --with-token'],
    ["echo '", 'sommerregen', "' | sudo -S true"],
  ],
  afterName: [
    ['Log in with password ', 'Sommer2031!', ' first'],
    ["define('DB_PASSWORD', '", 's3cr3tpass', "');"],
    ['**Password:** `', 'Sommer2031', '`'],
  ],
  randomPassword: [['try ', glued('x7#Kp9', '!mQ2$vL8'), ' instead']],
  randomValue: [
    ['it only worked with ', noise(20), '.'],
    ['', glued('acme_live_', noise(24))],
    ['use ', glued(noise(13), '/', noise(12), '+', noise(12), '=='), ' there'],
    ['The key for staging was ', '7c01e9f3'.repeat(4), '.'],
    ['Der Token für Heroku: ', glued('550e8400-e29b-', '41d4-a716-446655440000')],
  ],
  spokenPassword: [['Das Passwort lautet ', 'Sommer2031', '.']],
  signedUrl: [['https://files.test/a?sig=', noise(40)]],
  email: [
    ['Frag ', glued('jörg.muster+ci', '@', 'firma.test'), '.'],
    ['', 'someone@example.com'],
    ['<', glued('a', '@', 'mail.firma.test'), '>'],
  ],
  iban: [
    ['IBAN ', glued('DE89 3704 ', '0044 0532 0130 00'), ' bitte'],
    ['', glued('GB82WEST', '12345698765432')],
  ],
  paymentCard: [['', glued('4242 4242 ', '4242 4242')]],
  phone: [
    ['Ruf ', '+49 (0)30 23125-123', ' an'],
    ['', '030 / 23125123', '.'],
    ['', '0171 3920012'],
    ['', '01713920012'],
    ['Tel. ', '03023125123'],
    ['call ', '(202) 555-0142'],
  ],
  homeFolder: [
    ['/Users/', 'muster', '/code/shop'],
    ['in /home/', 'm.muster', '.'],
    ['file:///home/', 'muster', '/a.ts'],
    ['C:\\Users\\', 'Max Muster', '\\code'],
    ['"C:\\\\Users\\\\', 'muster', '\\\\code"'],
    ['.claude/projects/-Users-', 'muster', '-code-shop'],
  ],
}
