/** Tests, containers, cloud and security. */
export const OPERATIONS_TOPICS = `
test unittest jest pytest junit : integrationtest assert coverage suite mock fixture tdd
mock msw : unittest external api network http service thirdparty offline test client stripe outgoing provider email payment
flaky sleep rerun quarantine : wait e2e playwright sometimes delay timeout timer spinner test ci random
e2e playwright locator testid testinglibrary pageobject headless : selector click role label button form fill class browser checkbox dropdown
isolate teardown fixture factory testdatabase faker conftest : test ordering shared parallel database seed suite depend cleanup single
deterministic timer faketimer : test date timeofday freeze mock random midnight month year expire flaky timezone weekday leapyear
regression reproduce : bug test fix edgecase
skip assert quarantine : test fail red green disable snapshot ci
snapshot visualregression golden : test jest update diff component screenshot
docker dockerfile container containerimage : image compose baseimage volume entrypoint podman alpine dockerignore kubernetes
baseimage dockerfile digest : latest tag pin alpine image upgrade reproducible containerimage node python
multistage dockerignore alpine : image size dockerfile big compiler stage nodemodules context devdependency containerimage gigabyte megabyte heavy reduce
layer layercache cachemount nocache : dockerfile cache copy rebuild install slow build docker dependency apt ordering containerimage minute forever
root nonroot privilege sudo : container dockerfile permission chmod scan docker pod containerimage
healthcheck dependson ready : compose startup wait container database connection postgres restart kubernetes connectionrefused
volume bindmount : compose container restart database lose docker postgres disappear storage
sigterm graceful shutdown pid : entrypoint container kill stop process deploy pod 502 connection kubernetes restart
port expose eaddrinuse : localhost container compose host firewall preparedstatement connection connectionrefused service
kubernetes pod helm : cluster namespace ingress manifest crashloopbackoff resource limit oom scale cpu
terraform infrastructure ansible : drift destroy aws cloud plan azure gcp resource s3 vm instance firewall terminal
aws s3 iam lambda gcp azure cloud : region cost public permission vercel signedurl leastprivilege upload
nginx proxy dns loadbalancer : domain certificate 502 host ingress
secret credential apikey vault secretscanning : env password token key hardcode commit repository rotate leak config stripe aws llm accidentally
password bcrypt md5 salt passwordpolicy pwned : hash signup plaintext sha256 login credential
jwt refreshtoken accesstoken token jwks rs256 : expire lifetime shortlived revoke rotate sign auth verification logout decode idle steal
cookie httponly localstorage session rememberme : token jwt samesite login remember xss auth browser reload steal
login auth logout signup : session password account sso oauth mfa username
bruteforce lockout captcha credentialstuffing : login ratelimit password attack crawler guess mfa abuse hack ban
enumeration reveal : login errormessage email account password reset username unknown forgotpassword signup
singleuse forgotpassword magiclink verificationcode verifyemail : reset password link token expire invite forget email recoverycode
oauth sso pkce returnto nonce : redirect callback google github login scope provider
authorization permission role owner idor tenant unauthenticated superuser : admin access 403 endpoint id ssr hide deny account route member organization guest tamper document pathparameter moderator viewer paywall
xss innerhtml dompurify sanitize escape : html render userinput comment markdown richtext csp script template description editor malicious iframe
csrf samesite : form post cookie token session forge
cors preflight : origin wildcard header browser block allowlist frontend domain localhost
ssrf : url fetch allowlist internal userinput webhook preview ip
upload traversal mime multipart contenttype zipslip : filename path attachment extension size download photo pdf directory image megabyte zip
subprocess eval pickle xxe prototypepollution : shell command injection userinput untrusted serialize yaml converter filename xml
crypto random mathrandom : token guess secret uuid create invite forgotpassword coupon session
encrypt crypto : key sensitive plaintext constanttime hmac
tls certificate selfsigned : verification disable proxy expire curl unsafe
vulnerability security pentest : attack audit scan dependency unsafe injection
pii gdpr privacy anonymize redact sensitive : personal log email customer address ip phonenumber creditcard retention dump password token
consent tracking analytics : cookie banner gdpr google pixel newsletter
testcontainers integrationtest inmemory : database postgres sqlite mock repository query test orm
buildarg : secret dockerfile token containerimage layer private registry credential env envfile npm ssh
arm64 : containerimage docker platform macos build container
privatemethod behavior : test refactor internal mock public assert
fixation regenerate : session login cookie id
returnto phishing openredirect : redirect login allowlist url querystring parameter
auditlog impersonate : admin permission role log delete trace compliance
formula : csv excel export cell injection
camera location : permission android ios consent privacy
jwt jwks rs256 : decode verification sign middleware bearertoken authorizationheader trust
revoke logout : session token password exemployee device steal forgotpassword
mfa recoverycode sudomode : login admin sms verificationcode device
securityheader csp iframe : header script inline nginx noopener referrer postmessage
ratelimit dos : waf abuse limit payload size
`
