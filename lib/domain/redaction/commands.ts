// The programs that take a password on their command line. Both columns are regular expressions.
const PASSWORD_FOLLOWS: [program: string, leadIn: string][] = [
  ['curl', String.raw`(?:-[a-zA-Z]{0,4}[uU] ?|--(?:proxy-)?user[ =])["']?[\w.@-]{1,80}:`],
  ['https?(?= )', String.raw`(?:-a|--auth) ["']?[\w.@-]{1,80}:`],
  [String.raw`(?:mysql|mariadb|7z)[\w-]{0,6}`, '-p'],
  ['(?:sqlcmd|bcp|[io]sql|mosquitto_[ps]ub|(?:un)?zip|ipmitool)', '-P ?'],
  ['(?:mongo(?:sh|dump|restore|import|export)?|cqlsh|cypher-shell)', '-p '],
  ['(?:docker|podman|buildah|skopeo|registry|oras|az|oc|cf) login', '-p '],
  ['redis-cli', '(?:-a|--pass|AUTH) '],
  ['ssh-keygen', '-[NP] '],
  ['rabbitmqctl', String.raw`(?:add_user|change_password) \S{1,80} `],
  ['ldap[a-z]{3,6}', '-w '],
  ['(?:keytool|jarsigner)', '-[a-z]{0,4}(?:store|key)pass '],
  ['openssl', 'pass:'],
  ['smbclient', String.raw`-U ["']?[\w.\\-]{1,80}%`],
  ['htpasswd', String.raw`-[a-zA-Z]{0,3}b[a-zA-Z]{0,3} \S{1,200} \S{1,80} `],
]

/** These take it at once, with no other argument in between. */
const AT_ONCE = String.raw`\bsshpass -p ?|\bConvertTo-SecureString (?:-String )?|--(?:password-stdin|with-token) <<< ?|\b(?:sqlplus (?:-\w )?|jdbc:oracle:thin:)\w{1,80}/|\bauth=\(["'][\w.@-]{1,80}["'], ?`

/** The arguments of one command, also across continued lines. A comma and a space end it in prose. */
const ARGUMENTS = String.raw`(?:\\\r?\n|(?! (?:&&|\|\|?) |[;,] )[^\n]){0,400}?`

/** All of a command that stands before its password. */
export const PASSWORD_ARGUMENT = [
  ...PASSWORD_FOLLOWS.map(
    ([program, leadIn]) => String.raw`\b${program}\b${ARGUMENTS}(?<=\s)${leadIn}`,
  ),
  AT_ONCE,
].join('|')

/** A part of each name above. It is kept plain, since every hook compiles it. */
export const COMMAND_CLUE =
  /curl|http |https |sql|maria|7z|bcp|mosq|zip|ipmi|mongo|cqlsh|cypher|login|redis|ssh[-p]|rabbit|ldap|keytool|jarsi|openssl|smbc|htpa|Secure|<<<|oracle|auth=/
