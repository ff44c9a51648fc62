/** Web interfaces and localisation. */
export const FRONTEND_TOPICS = `
useeffect usestate usememo rerender : react hook render infinite loop mount dependency outdated closure props component listener interval subscribe timer poll cleanup navigate abortcontroller
react vue angular svelte : component props render frontend redux storybook key
hydration ssr useclient : nextjs clientside render browser localstorage window referenceerror
reactquery redux : fetch cache useeffect spinner loading component backend api
css tailwind style : selector inline class layout margin padding color border font specificity
specificity cascadelayer : override css selector style important thirdparty uilibrary bem
zindex overlap stackingcontext : layer behind overlay modal dropdown tooltip sticky toast menu hide header position banner
designtoken color hex palette theme darkmode : brand background red green blue grey white black yellow orange dark light border css
contrast : color grey light readable background accessibility white wcag placeholder pale font
rem pixel fontsize : font unit zoom size margin padding heading readable scale css
margin padding : pixel flexbox grid align layout designtoken space sidebyside
flexbox grid align center minwidth : layout position float column card width css stickout squeeze stretch overflow truncate child horizontal vertical
responsive breakpoint mobile containerquery : tablet desktop viewport width narrow screen layout touch ios scroll overflow wrap stickout horizontal minwidth clamp
vh viewport fullscreen addressbar safearea : height mobile ios safari cutoff screen scroll full bottom banner
animation transition reducedmotion bounce : motion fade slide parallax transform carousel hover flicker spinner smooth dizzy jank scroll
focus outline keyboard tab : accessibility border visible navigation button link modal mouse
accessibility aria screenreader wcag colorblind skiplink liveregion landmark : alttext label semantic blind axe lighthouse contrast keyboard icon heading caption announce
alttext : image photo logo icon screenreader svg banner thumbnail
semantic div : button click link html keyboard card icon
form inputfield label : input placeholder submit checkbox autocomplete fill validate contact signup
image photo webp aspectratio layoutshift : thumbnail lazy compress webvitals width height shift size carousel asset gallery avatar blurry loading
designsystem figma : component design button icon storybook modal brand ui
seo sitemap canonical : meta google ranking crawler title slug redirect url landingpage
i18n translate translator multilingual microcopy translationkey crowdin fallbacklanguage missingtranslation : locale language german english french spanish italian polish dutch japanese hardcode label button text ui wording string toast errormessage heading message greeting acceptlanguage
plural singular icu : count concatenate translate russian item sentence result message ordinal
concatenate interpolate : sentence translate placeholder string word greeting ordering name gendered
rtl arabic hebrew : logical mirror margin padding left layout align
intl locale separator dateformat metricsystem firstday : format date currency decimal comma thousand price number usa german euro percent month dot amount show calendar
collation alphabetical : sort umlaut accent locale ordering uppercase surname firstname name list
unicode encoding garbled latin1 : umlaut accent specialcharacter emoji bom character csv excel questionmark
timezone utc dst timestamp localtime naive : date timeofday hour midnight iso offset calendar appointment day schedule dayjs cron reminder birthdate leapyear weekday usa city
postalcode address phonenumber : country street city leading zero digit international zip uk usa canada validate shipping
firstname surname : accent validate specialcharacter greeting
truncate wrap cutoff : overflow width translate german button label long
modal : focus overlay keyboard escape close confirm drawer accessibility
icon : button aria label svg screenreader tooltip arrow
touchtarget touch : mobile button small padding click hit
font : lineheight cdn selfhosted loading flicker google privacy brand
key : react list index render loop unique sort map child
debounce typing : search input request autocomplete resize scroll
`
