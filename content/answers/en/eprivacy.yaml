what-is:
  demand: 1
  questions:
    - What is the ePrivacy Directive?
    - eu cookie law explained
    - Which European law is behind all those website pop-ups, and what does it cover?
  nearMisses:
    - What is the Digital Services Act?
  answer: The ePrivacy Directive (2002/58/EC) is the EU's law on cookies, electronic marketing and the privacy of communications. It applies through each member state's own law, alongside the GDPR.
  steps:
    - Start with your website's trackers and your marketing lists.
  clauses: ["eprivacy:Art. 5(3)", "eprivacy:Art. 13", "eprivacy:Art. 5(1)"]
versus-gdpr:
  demand: 1
  questions:
    - How does the ePrivacy Directive relate to the GDPR?
    - eprivacy vs gdpr
    - We've done our data protection work. Why is there another law for cookies and mailings?
  nearMisses:
    - How does PECR differ from the ePrivacy Directive?
  answer: The ePrivacy Directive decides when cookies and electronic marketing need consent, and its specific rules take priority. The GDPR defines valid consent and governs the personal data that you then use, so both usually apply.
  steps:
    - Check the ePrivacy rule first, then your GDPR lawful basis.
  clauses: ["eprivacy:Art. 5(3)", "eprivacy:Art. 13", "gdpr:Art. 95"]
only-telecoms:
  demand: 2
  leads: 'no'
  questions:
    - Does the ePrivacy Directive apply only to telecoms companies?
    - eprivacy just for telcos?
    - We're a small online shop, not a phone company. Can we ignore the EU's electronic privacy rules?
  opposites:
    - Do the ePrivacy rules cover ordinary businesses?
  nearMisses:
    - Does NIS2 apply to telecoms companies?
  answer: The ePrivacy Directive's rules on cookies and electronic marketing bind any organisation that uses them, whatever its size. Its rules on breaches, traffic data and location data are aimed at communications providers.
  steps:
    - Review your site's trackers and your mailing lists.
  clauses: ["eprivacy:Art. 5(3)", "eprivacy:Art. 13", "eprivacy:Art. 3"]
pecr:
  demand: 1
  questions:
    - What is PECR?
    - pecr meaning uk
    - Which British rules cover cookies, marketing emails and sales calls?
  nearMisses:
    - What is the UK GDPR?
  answer: PECR, the Privacy and Electronic Communications Regulations 2003, is the UK's law on cookies and on marketing by email, text and phone. It began as the UK's version of the ePrivacy Directive, survived Brexit and is enforced by the ICO alongside the UK GDPR.
  steps:
    - Check UK campaigns and cookies against the ICO's PECR guidance.
  practice: true
regulation-status:
  demand: 2
  leads: 'no'
  questions:
    - Has the ePrivacy Regulation replaced the Directive?
    - eprivacy regulation in force?
    - I read years ago that a new EU regulation would replace the cookie directive. Did that proposal pass?
  opposites:
    - Was the proposed ePrivacy Regulation dropped?
  nearMisses:
    - What does the Digital Omnibus propose for cookies?
  answer: The ePrivacy Regulation proposed in 2017 was never adopted, and the Commission withdrew it in 2025. The ePrivacy Directive and its national laws stayed in place.
  steps:
    - Follow the national law of each country that you serve.
  practice: true
  unconfirmed: true
omnibus:
  demand: 3
  questions:
    - What did the Digital Omnibus propose for the ePrivacy cookie rules?
    - digital omnibus cookie banners
    - I heard Brussels wants fewer pop-ups. What was the plan?
  nearMisses:
    - What did the Digital Omnibus change in the AI Act?
  answer: The Commission's Digital Omnibus of November 2025 proposed moving cookie rules for personal data into the GDPR, with more exemptions, one-click refusal and browser signals. Its outcome is unconfirmed here, so do not rely on it.
  steps:
    - Check its current status before changing your banner.
  practice: true
  unconfirmed: true
national-differences:
  demand: 2
  leads: 'no'
  questions:
    - Are the ePrivacy rules identical in every EU country?
    - cookie and spam law same across eu?
    - Our mailings and pop-up are fine in France. Can we assume the same for all of Europe?
  opposites:
    - Do cookie and marketing rules vary between member states?
  nearMisses:
    - Is the GDPR the same in every EU country?
  answer: Each member state puts the ePrivacy Directive into its own law. They differ most on analytics cookies, marketing to businesses, live calls and fines.
  steps:
    - List your target countries, or apply the strictest rule to all.
  clauses: ["eprivacy:Art. 13", "eprivacy:Art. 15a"]
  practice: true
non-eu-site:
  demand: 2
  questions:
    - Does the ePrivacy Directive apply to websites run from outside the EU?
    - us website needs eu cookie banner?
    - We're in Canada and get European visitors. Do their cookie rules reach us?
  nearMisses:
    - Does California require a cookie banner?
  answer: The ePrivacy Directive has no clear territorial test, so national law decides. Regulators generally expect a site that targets or tracks people in their country to follow their cookie rules, wherever it is based.
  steps:
    - Ask EU visitors for consent if you market to them or track them.
  practice: true
germany-law:
  demand: 3
  questions:
    - Which law implements the ePrivacy cookie rule in Germany?
    - TTDSG TDDDG section 25
    - Our German customer cites a local cookie statute. What is it?
  nearMisses:
    - Which German law covers marketing emails?
  answer: Germany's cookie rule is section 25 of the TDDDG, called the TTDSG until May 2024. It requires consent to store or read information on a device unless that is needed for transmission or strictly necessary for a requested service.
  steps:
    - Cite the TDDDG in your German cookie notice.
  practice: true
banner-always:
  demand: 1
  leads: 'no'
  questions:
    - Does every website need a cookie banner under the ePrivacy Directive?
    - cookie banner needed for essential cookies only?
    - Our site only uses a login cookie and tracks nobody. Must we show a pop-up?
  opposites:
    - Can a site with only strictly necessary cookies skip the banner?
  nearMisses:
    - Does every website need a privacy notice?
  answer: The ePrivacy Directive requires no consent for cookies that are strictly necessary for a service the user asked for, so a site with only those needs no banner. Regulators still recommend describing them.
  steps:
    - Scan the site to confirm that plug-ins set nothing else.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
cookie-rule:
  demand: 1
  questions:
    - Which cookies need consent under the ePrivacy Directive?
    - when is cookie consent required
    - How do I tell which things on our website need the visitor's permission?
  nearMisses:
    - Which marketing emails need consent?
  answer: Under the ePrivacy Directive, every cookie or similar technology needs prior consent unless it serves only to transmit a communication or is strictly necessary for a service the user explicitly asked for.
  steps:
    - List each cookie with its purpose, then apply that test.
  clauses: ["eprivacy:Art. 5(3)"]
strictly-necessary:
  demand: 1
  questions:
    - What counts as a strictly necessary cookie under the ePrivacy Directive?
    - essential cookies examples
    - Marketing says all our cookies are essential to the business. Which ones really are?
  nearMisses:
    - What counts as a third-party cookie?
  answer: A cookie is strictly necessary when the service that the user asked for cannot work without it; being useful to your business is not enough. Regulators accept login, shopping basket, security, load-balancing and consent-choice cookies.
  steps:
    - Write down what would break without each exempt cookie.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
before-consent:
  demand: 1
  leads: 'no'
  questions:
    - Can advertising cookies load before consent under the ePrivacy Directive?
    - fire ad tags before banner click?
    - Our trackers start as the page opens, while the pop-up is still showing. Is that all right?
  opposites:
    - Must trackers stay blocked until the visitor accepts?
  nearMisses:
    - Can the basket cookie load before consent?
  answer: The ePrivacy Directive requires consent before any non-exempt cookie is set or read. A visitor who ignores or closes the banner has not consented.
  steps:
    - Open the site in a clean browser and check what loads before you click.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
reject-button:
  demand: 1
  questions:
    - Does a cookie banner need a reject button under the ePrivacy rules?
    - reject all on first layer
    - Our pop-up shows only Accept and Settings. How will regulators see that?
  nearMisses:
    - Does a marketing email need an unsubscribe button?
  answer: Most EU regulators, and the UK's ICO, expect refusing cookies to be as easy as accepting them, with a reject option on the same layer as the accept button. The ePrivacy Directive itself prescribes no layout.
  steps:
    - Put Reject all next to Accept all on the first screen.
  practice: true
pre-ticked:
  demand: 1
  leads: 'no'
  questions:
    - Are pre-ticked cookie boxes valid under the ePrivacy Directive?
    - cookie toggles on by default ok?
    - Can the advertising switch in our pop-up start in the on position?
  opposites:
    - Must optional cookie categories start switched off?
  nearMisses:
    - Can the essential category be locked on?
  answer: Cookie consent under the ePrivacy Directive needs a positive act. The Court of Justice held in Planet49 (2019) that a pre-ticked box is not consent.
  steps:
    - Set every optional category to off.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
implied-consent:
  demand: 1
  leads: 'no'
  questions:
    - Does continuing to browse count as cookie consent under the ePrivacy Directive?
    - scrolling is cookie consent?
    - Our notice says that by using the site you accept cookies. Is that enough?
  opposites:
    - Do visitors have to actively accept cookies?
  nearMisses:
    - Does clicking Accept all count as consent?
  answer: Cookie consent must meet the GDPR's standard of a clear affirmative act. Regulators do not accept scrolling, continued browsing or a notice-only banner.
  steps:
    - Replace the notice with accept and reject choices.
  clauses: ["eprivacy:Art. 5(3)", "gdpr:Art. 4"]
  practice: true
legitimate-interest:
  demand: 1
  leads: 'no'
  questions:
    - Can legitimate interests replace cookie consent under the ePrivacy Directive?
    - legitimate interest for tracking cookies?
    - Can we set ad cookies without asking because we have a good business reason?
  opposites:
    - Do tracking cookies need consent even when we have a legitimate interest?
  nearMisses:
    - Can legitimate interests cover postal marketing?
  answer: The ePrivacy Directive offers only consent or its two narrow exemptions for storing or reading information on a device. The GDPR's legitimate interests basis is not an alternative.
  steps:
    - Remove legitimate interest toggles that set cookies.
  clauses: ["eprivacy:Art. 5(3)"]
cookie-wall:
  demand: 2
  questions:
    - Are cookie walls allowed under the ePrivacy rules?
    - cookie wall legal
    - Can we keep people out of our site until they accept tracking?
  nearMisses:
    - Can we put articles behind a paywall?
  answer: The European Data Protection Board says that consent is not freely given when access depends on accepting cookies. Some national regulators, such as France's, assess cookie walls case by case where a fair alternative exists.
  steps:
    - Offer a way in without tracking.
  practice: true
consent-or-pay:
  demand: 2
  questions:
    - Is consent or pay lawful under the ePrivacy rules?
    - pay or okay cookies
    - Can readers be made to choose between ad tracking and a subscription?
  nearMisses:
    - Can we give a discount for joining our newsletter?
  answer: "Consent or pay is judged case by case: several regulators accept it with a fair price and an equivalent service. The European Data Protection Board said in 2024 that large platforms offering only those two choices will usually not obtain valid consent."
  steps:
    - Check local guidance and record why the choice is free.
  practice: true
  unconfirmed: true
button-colours:
  demand: 2
  questions:
    - What do ePrivacy regulators treat as a dark pattern in a cookie banner?
    - cookie banner button colours
    - Our designer wants a big green Accept and a faint grey link to say no. What is the risk?
  nearMisses:
    - What accessibility rules apply to a banner?
  answer: Regulators treat hidden or barely readable reject links, misleading wording and extra clicks to refuse as undermining cookie consent. No colours are prescribed, but both choices should be equally easy to see and use.
  steps:
    - Give accept and reject the same size and prominence.
  practice: true
withdraw:
  demand: 1
  leads: 'yes'
  questions:
    - Must users be able to withdraw cookie consent under the ePrivacy Directive?
    - cookie consent withdrawal required?
    - Once someone accepts, our pop-up is gone for good. Do we need a way for them to change their mind?
  opposites:
    - Can cookie consent be final once given?
  nearMisses:
    - Must we delete analytics data already collected?
  answer: Users must be able to withdraw cookie consent at any time, as easily as they gave it. A permanent cookie settings link or icon is the usual way.
  steps:
    - Add a settings link to every page and test that tags stop.
  clauses: ["eprivacy:Art. 5(3)", "gdpr:Art. 7"]
  practice: true
consent-duration:
  demand: 2
  questions:
    - How long does cookie consent last under the ePrivacy rules?
    - how often renew cookie consent
    - When should we show the pop-up again to someone who already chose?
  nearMisses:
    - How long does email marketing consent last?
  answer: The ePrivacy Directive sets no period for cookie consent. French and Irish guidance points to about six months, and Spanish guidance to 24 months at most; ask again whenever purposes or partners change.
  steps:
    - Remember refusals for as long as acceptances.
  practice: true
  unconfirmed: true
consent-proof:
  demand: 2
  leads: 'yes'
  questions:
    - Must we be able to prove cookie consent under the ePrivacy rules?
    - evidence of cookie consent required?
    - If a regulator asks whether visitors really clicked Accept, do we have to be able to show it?
  opposites:
    - Can we rely on cookie consent with no evidence of it?
  nearMisses:
    - Must we keep proof of newsletter sign-ups?
  answer: An organisation relying on cookie consent must be able to demonstrate it. The usual evidence is a log of the choice and its time, with the version of the banner shown.
  steps:
    - Turn on consent logging and archive each banner version.
  clauses: ["gdpr:Art. 7", "eprivacy:Art. 5(3)"]
  practice: true
cookie-notice:
  demand: 1
  questions:
    - What must a cookie notice say under the ePrivacy Directive?
    - cookie policy contents
    - I'm writing the page that explains our cookies. What goes on it?
  nearMisses:
    - What must a privacy notice say?
  answer: The ePrivacy Directive requires clear and full information before cookie consent, including the purposes. Courts and regulators also expect who sets the cookies, how long they last, third-party access and how to withdraw.
  steps:
    - Publish a table of cookies and link it from the banner.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
granular:
  demand: 2
  questions:
    - How granular must cookie consent be under the ePrivacy rules?
    - cookie consent per purpose or per cookie
    - How many separate switches does our pop-up need?
  nearMisses:
    - How granular must marketing consent be?
  answer: Regulators expect a separate cookie choice for each purpose, such as analytics and advertising, rather than for each cookie. An Accept all button is fine alongside those choices.
  steps:
    - Group cookies by purpose and list the third parties in each group.
  practice: true
cmp-required:
  demand: 2
  leads: 'no'
  questions:
    - Does the ePrivacy Directive require a consent management platform?
    - cookiebot or onetrust legally required?
    - Does the law make us buy a tool for the cookie pop-up?
  opposites:
    - Can we build our own cookie banner?
  nearMisses:
    - Does Google require a certified CMP for its ad products?
  answer: The ePrivacy Directive requires valid consent but no particular tool. A home-made banner works if it blocks trackers, informs, records choices and allows withdrawal; a bought one complies only if set up to do so.
  steps:
    - Test what your site loads after a refusal.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
browser-settings:
  demand: 3
  leads: 'no'
  questions:
    - Do default browser settings count as consent under the ePrivacy Directive?
    - default browser settings enough for cookie consent?
    - Can we just tell people to block cookies in their browser if they mind being tracked?
  opposites:
    - Must we ask for consent even though the browser accepts cookies?
  nearMisses:
    - Must we honour Global Privacy Control in California?
  answer: A browser that accepts cookies by default shows no informed, active choice, so regulators do not treat it as consent under the ePrivacy Directive.
  steps:
    - Ask for consent on the site itself.
  practice: true
non-personal:
  demand: 2
  leads: 'yes'
  questions:
    - Does the ePrivacy cookie rule apply even without personal data?
    - cookie rule covers anonymous cookies?
    - Our cookie holds no names or anything identifying. Does the cookie law still cover it?
  opposites:
    - Are anonymous cookies outside the cookie rule?
  nearMisses:
    - Does the GDPR apply to anonymous data?
  answer: The ePrivacy Directive protects the device, so it covers storing or reading any information there, whether or not that is personal data.
  steps:
    - Judge each cookie by its purpose.
  clauses: ["eprivacy:Art. 5(3)"]
first-party:
  demand: 2
  leads: 'no'
  questions:
    - Are all first-party cookies exempt under the ePrivacy Directive?
    - first party or session cookies automatically exempt?
    - The tracking cookie comes from our own domain. Does that alone mean we needn't ask?
  opposites:
    - Can a first-party cookie need consent?
  nearMisses:
    - Are browsers blocking third-party cookies?
  answer: Exemption under the ePrivacy Directive depends on a cookie's purpose, not on who sets it or how long it lasts. A first-party or session cookie used for advertising needs consent.
  steps:
    - Classify your own cookies by purpose too.
  clauses: ["eprivacy:Art. 5(3)"]
preference-cookies:
  demand: 3
  questions:
    - Do language preference cookies need consent under the ePrivacy Directive?
    - dark mode cookie consent
    - We remember the language that a visitor picks. What are the rules for that?
  nearMisses:
    - Do cookies for personalised recommendations need consent?
  answer: Regulators generally treat a cookie that only remembers a setting the user chose, such as language, as exempt from ePrivacy consent. It should last no longer than the user would expect and serve no other purpose.
  steps:
    - Set it only when the user makes the choice.
  practice: true
third-party-responsibility:
  demand: 3
  leads: 'yes'
  questions:
    - Is a site owner responsible for third-party cookies under the ePrivacy rules?
    - website liable for plugin cookies?
    - A widget we added drops its own trackers. Is getting permission our problem?
  opposites:
    - Can we leave consent for embedded trackers wholly to the vendor?
  nearMisses:
    - Are we responsible for cookies on sites we link to?
  answer: Regulators hold a site's operator responsible for obtaining consent to the third-party trackers it embeds. The Court of Justice's Fashion ID ruling (2019) made such an operator a joint controller for collecting and passing on the data.
  steps:
    - Block each embed until the visitor agrees.
  practice: true
google-analytics:
  demand: 1
  leads: 'yes'
  questions:
    - Does standard Google Analytics need consent under the ePrivacy Directive?
    - GA4 cookies need consent in eu?
    - We use Google's usual visitor statistics on our European site. Must we ask first?
  opposites:
    - Can we run Google Analytics cookies in the EU without asking?
  nearMisses:
    - Is it lawful to send Google Analytics data to the US?
  answer: Google Analytics sets and reads cookies that are not strictly necessary, so in its standard set-up it needs prior consent under the ePrivacy Directive. Masking IP addresses does not change that.
  steps:
    - Load the tag only after the visitor accepts analytics.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
analytics-exemption:
  demand: 1
  questions:
    - When are analytics cookies exempt from ePrivacy consent?
    - audience measurement exemption cnil
    - How can we count European visitors without asking each one?
  nearMisses:
    - When are analytics cookies exempt in the UK?
  answer: The ePrivacy Directive has no analytics exemption, but some countries, including France, Spain and the Netherlands, allow limited audience measurement without consent. It must typically produce statistics for the site alone, with no cross-site tracking or reuse by the vendor.
  steps:
    - Check each country's conditions and record your configuration.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
  unconfirmed: true
uk-analytics:
  demand: 1
  questions:
    - When are analytics cookies exempt from consent under PECR?
    - uk analytics cookies exemption DUAA
    - Our site is British only. What must we do to count visitors without an opt-in?
  nearMisses:
    - When are analytics cookies exempt in France?
  answer: Since 5 February 2026, the UK's PECR has exempted cookies used solely for statistics to improve your service, if you explain them clearly and offer a simple, free way to object. The data may be shared only to help with those improvements; advertising still needs consent.
  steps:
    - Check that your vendor does not use the data for its own purposes.
  practice: true
  unconfirmed: true
matomo:
  demand: 2
  questions:
    - Can Matomo run without consent under the ePrivacy rules?
    - matomo no cookie banner
    - We host our own open-source visitor statistics. Do we still have to ask?
  nearMisses:
    - Can Google Analytics run without consent?
  answer: Matomo can run without consent only where national rules exempt audience measurement, as in France, and it is configured to meet their conditions. Self-hosting alone creates no exemption from the ePrivacy Directive.
  steps:
    - Apply the vendor's exemption settings and check each country you serve.
  practice: true
  unconfirmed: true
cookieless:
  demand: 1
  questions:
    - Do cookieless analytics tools need consent under the ePrivacy Directive?
    - plausible fathom consent needed
    - Our statistics tool says it uses no cookies. Can we drop the pop-up?
  nearMisses:
    - Do server logs need consent?
  answer: Cookieless tools such as Plausible or Fathom carry less risk but are not automatically outside the ePrivacy Directive. European Data Protection Board guidance treats scripts that make a device send information as access, so the answer depends on the set-up and national exemptions.
  steps:
    - Record what the script reads, and check your regulator's position.
  practice: true
  unconfirmed: true
consent-mode:
  demand: 2
  leads: 'no'
  questions:
    - Does Google Consent Mode replace a cookie banner under the ePrivacy rules?
    - consent mode v2 enough for compliance?
    - We switched on Google's consent setting. Can we stop asking visitors?
  opposites:
    - Do we still need to collect consent when using Consent Mode?
  nearMisses:
    - Does Google require Consent Mode for advertisers?
  answer: Google Consent Mode only passes a visitor's choice to Google's tags; it does not collect consent. Its advanced mode sends cookieless pings even after a refusal, which may itself fall under the ePrivacy rule on device access.
  steps:
    - Use basic mode if you want nothing sent before consent.
  practice: true
  unconfirmed: true
tag-manager:
  demand: 2
  questions:
    - Does Google Tag Manager need consent under the ePrivacy rules?
    - GTM before consent
    - Can the container that loads our marketing scripts start before the visitor chooses?
  nearMisses:
    - Does Google Analytics need consent?
  answer: Any non-essential tags that Google Tag Manager fires need ePrivacy consent. Whether the container itself may load first is disputed, since it contacts Google; loading it after consent is the cautious course, especially in Germany.
  steps:
    - Tie every tag to a consent category and test a refusal.
  practice: true
  unconfirmed: true
ad-pixels:
  demand: 1
  leads: 'yes'
  questions:
    - Does the Meta Pixel need consent under the ePrivacy Directive?
    - linkedin tiktok google ads pixel consent required?
    - We want to show ads to Europeans who visited our shop. Must we ask before tagging them?
  opposites:
    - Can retargeting pixels run without consent?
  nearMisses:
    - Does uploading a customer list to Meta need consent?
  answer: Advertising, retargeting and conversion pixels store or read information on the device and are not strictly necessary, so the ePrivacy Directive requires prior consent.
  steps:
    - Block them until the visitor accepts advertising.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
session-replay:
  demand: 2
  leads: 'yes'
  questions:
    - Do session recording tools need consent under the ePrivacy Directive?
    - hotjar clarity consent required in eu?
    - We want to replay how European visitors click around our pages. Must we ask them?
  opposites:
    - Can Hotjar record EU visitors without asking?
  nearMisses:
    - Does recording phone calls need consent?
  answer: Session replay tools such as Hotjar and Microsoft Clarity access the device for a purpose that is not strictly necessary, so the ePrivacy Directive requires prior consent.
  steps:
    - Load them after consent and mask form fields.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
server-side:
  demand: 2
  leads: 'no'
  questions:
    - Does server-side tracking avoid ePrivacy consent?
    - server side tagging bypasses cookie consent?
    - If ad tracking goes through our own server first, can we stop asking visitors?
  opposites:
    - Does server-side ad tracking still need consent?
  nearMisses:
    - Can we keep server logs for security?
  answer: Server-side tagging still needs ePrivacy consent when it relies on identifiers stored on or read from the device for advertising. Passing the data on also needs a GDPR lawful basis.
  steps:
    - Make the server honour the visitor's choice.
  clauses: ["eprivacy:Art. 5(3)", "gdpr:Art. 6"]
other-technologies:
  demand: 2
  leads: 'yes'
  questions:
    - Does the ePrivacy cookie rule cover local storage and fingerprinting?
    - localStorage fingerprinting under cookie law?
    - We recognise browsers by their settings instead of cookies. Do the same rules apply?
  opposites:
    - Can we escape the cookie rule by using another technology?
  nearMisses:
    - Are fingerprints special category data?
  answer: The ePrivacy Directive covers any storing or reading of information on a device, whatever the technology. Regulators apply it to local storage, fingerprinting, pixels and tracking links.
  steps:
    - Include them in your tracker inventory and banner.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
apps:
  demand: 2
  leads: 'yes'
  questions:
    - Does the ePrivacy cookie rule apply to mobile apps?
    - app SDK covered by cookie law?
    - We have a phone app with advertising kits inside and no website. Do the cookie rules cover it?
  opposites:
    - Are apps outside the cookie rules?
  nearMisses:
    - Does Apple require its tracking prompt?
  answer: The ePrivacy Directive covers any user's device, so app SDKs that store or read identifiers need consent unless strictly necessary. Regulators do not treat an operating system's permission prompt as enough by itself.
  steps:
    - Start non-essential SDKs only after consent.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
embeds:
  demand: 2
  questions:
    - How do we embed YouTube videos or maps under the ePrivacy rules?
    - youtube embed cookie consent
    - We want a video and a map on our contact page. What about the trackers they bring?
  nearMisses:
    - Can we link to a YouTube video?
  answer: Embedded videos and maps often store identifiers as the page loads, which needs ePrivacy consent. Use a click-to-load placeholder that explains this; YouTube's privacy-enhanced mode can still write to the device.
  steps:
    - Test what each embed stores before and after a click.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
chat-widget:
  demand: 3
  questions:
    - Does a live chat widget need consent under the ePrivacy Directive?
    - intercom hubspot chat cookies consent
    - Our help bubble sets cookies on every page. What should we do about that?
  nearMisses:
    - Must a chatbot say that it is AI?
  answer: Cookies needed to run a chat that the visitor has opened can be strictly necessary under the ePrivacy Directive. Those set beforehand, or used to track visitors for sales, normally need consent.
  steps:
    - Load the widget when the visitor clicks it.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
recaptcha:
  demand: 3
  questions:
    - Does reCAPTCHA need consent under the ePrivacy rules?
    - captcha cookie consent
    - We use Google's robot check on our forms. Is it exempt as security?
  nearMisses:
    - Do login cookies need consent?
  answer: A bot check can be exempt from ePrivacy consent only if its access to the device serves solely to secure the requested service. France's regulator has required consent for reCAPTCHA where the data also served Google's own purposes.
  steps:
    - Check the vendor's current terms, and load it only on the forms it protects.
  practice: true
  unconfirmed: true
affiliate:
  demand: 3
  leads: 'yes'
  questions:
    - Do ordinary affiliate tracking cookies need consent under the ePrivacy Directive?
    - affiliate cookies consent required?
    - We tag visitors so that bloggers earn commission on sales. Must we ask first?
  opposites:
    - Are affiliate cookies strictly necessary?
  nearMisses:
    - Must affiliate links be labelled as adverts?
  answer: Affiliate cookies serve the advertiser rather than a service that the user asked for, so they need ePrivacy consent. A cashback service that the user has joined may be treated differently.
  steps:
    - Put them in the advertising category.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
email-pixels:
  demand: 2
  questions:
    - Do email tracking pixels need consent under the ePrivacy Directive?
    - open tracking mailchimp consent
    - Our newsletter tool shows who opened each message. What are the rules on that?
  nearMisses:
    - Does sending the newsletter need consent?
  answer: Regulators treat email tracking pixels as access to the device under the ePrivacy Directive, so tracking individuals' opens for marketing generally needs consent. Permission to send the email does not by itself cover tracking.
  steps:
    - Ask about tracking at sign-up, or turn it off.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
  unconfirmed: true
email-consent:
  demand: 1
  questions:
    - When do marketing emails need consent under the ePrivacy Directive?
    - email marketing consent rules eu
    - We want to start a newsletter in Europe. Who are we allowed to send it to?
  nearMisses:
    - What does CAN-SPAM require?
  answer: Marketing emails to individuals need prior consent under the ePrivacy Directive. The exception is the soft opt-in, for your own similar products sent to customers who were offered an opt-out.
  steps:
    - Sort your list into subscribers, customers and everyone else.
  clauses: ["eprivacy:Art. 13", "eprivacy:Art. 13(2)"]
email-legitimate-interest:
  demand: 1
  leads: 'no'
  questions:
    - Can legitimate interests replace consent for consumer marketing emails under the ePrivacy Directive?
    - legitimate interest enough to cold email consumers?
    - Can we email offers to members of the public who never dealt with us, since marketing is a fair business aim?
  opposites:
    - Do cold emails to consumers need consent despite our legitimate interest?
  nearMisses:
    - Can legitimate interests cover emails to UK companies?
  answer: Where the ePrivacy Directive requires consent for marketing emails, the GDPR's legitimate interests basis cannot replace it. Only the soft opt-in for existing customers avoids consent.
  steps:
    - Collect opt-ins before you send.
  clauses: ["eprivacy:Art. 13"]
double-opt-in:
  demand: 1
  leads: 'no'
  questions:
    - Does the ePrivacy Directive require double opt-in?
    - double opt-in mandatory under eu law?
    - Does the EU rule itself say that subscribers must click a confirmation link?
  opposites:
    - Can a single opt-in be valid consent under EU law?
  nearMisses:
    - What is the soft opt-in?
  answer: The ePrivacy Directive requires consent that you can prove, but prescribes no confirmation email. Double opt-in is the usual proof, and German courts in practice expect it.
  steps:
    - Use double opt-in for Germany, with no advertising in the confirmation.
  clauses: ["eprivacy:Art. 13"]
  practice: true
bought-lists:
  demand: 1
  questions:
    - Can we email a bought list under the ePrivacy Directive?
    - purchased email list legal
    - A broker is offering 50,000 opted-in consumer addresses. What would make them usable?
  nearMisses:
    - Can we post letters to a bought list?
  answer: A bought list of individuals can be emailed only if each person validly consented to your marketing, which regulators take to mean that you were named. The soft opt-in never covers bought lists.
  steps:
    - Ask to see the consent wording and records before buying.
  clauses: ["eprivacy:Art. 13", "eprivacy:Art. 13(2)"]
  practice: true
unsubscribe:
  demand: 1
  leads: 'yes'
  questions:
    - Must every marketing email offer a way to opt out under the ePrivacy Directive?
    - unsubscribe option mandatory?
    - They all signed up willingly. Do we still need a way to leave in each newsletter?
  opposites:
    - Can we leave the opt-out off emails to people who consented?
  nearMisses:
    - Must a receipt have an unsubscribe link?
  answer: The ePrivacy Directive requires every marketing email to give a valid address for stopping further messages, and forbids hiding who it is sent for.
  steps:
    - Add an unsubscribe link that works without logging in.
  clauses: ["eprivacy:Art. 13"]
unsubscribe-speed:
  demand: 2
  questions:
    - How quickly must an unsubscribe be honoured under the ePrivacy rules?
    - unsubscribe deadline eu
    - Someone left our European mailing list today. How soon must the emails stop?
  nearMisses:
    - How long does CAN-SPAM allow for opt-outs?
  answer: The ePrivacy Directive gives no grace period, and the GDPR ends marketing once a person objects, so stop as soon as you can. The ten business days often quoted come from US law.
  steps:
    - Sync opt-outs automatically across all sending tools.
  clauses: ["eprivacy:Art. 13", "gdpr:Art. 21"]
  practice: true
suppression:
  demand: 3
  leads: 'yes'
  questions:
    - Can we keep a suppression list under the ePrivacy rules?
    - keep unsubscribed emails on do-not-contact list?
    - Can we hold on to someone's address just so that we never mail them again?
  opposites:
    - Must we wipe every trace of people who unsubscribe?
  nearMisses:
    - Can we keep their purchase history?
  answer: Regulators accept, and generally expect, a suppression list holding the minimum needed to honour marketing opt-outs. It must not be used for anything else.
  steps:
    - Screen every campaign and import against it.
  practice: true
service-messages:
  demand: 1
  leads: 'no'
  questions:
    - Do purely transactional emails need marketing consent under the ePrivacy Directive?
    - order confirmation needs opt-in?
    - Do we need permission to send a password reset or delivery update?
  opposites:
    - Can we send service messages to people who unsubscribed from marketing?
  nearMisses:
    - How long may we keep order confirmation emails?
  answer: The ePrivacy Directive's consent rule covers direct marketing, not purely administrative messages such as receipts or security alerts. Regulators treat a service message as marketing once it carries promotion.
  steps:
    - Keep offers out of service templates.
  clauses: ["eprivacy:Art. 13"]
  practice: true
repermission:
  demand: 2
  leads: 'no'
  questions:
    - Can we email people who opted out to ask for marketing consent under the ePrivacy rules?
    - re-permission email to unsubscribed contacts allowed?
    - Can we send one message to everyone who left our list, asking them to come back?
  opposites:
    - Is an email asking for marketing consent itself marketing?
  nearMisses:
    - Can we send a double opt-in confirmation?
  answer: Regulators treat an email asking for marketing consent as marketing itself, so it cannot go to people who opted out. The UK's ICO fined Flybe and Honda in 2017 for such campaigns.
  steps:
    - Invite sign-ups on your site or in the customer's account.
  practice: true
email-consent-expiry:
  demand: 3
  questions:
    - How long does email marketing consent last under the ePrivacy Directive?
    - newsletter consent expiry
    - People joined our list five years ago and we never wrote. How stale is too stale?
  nearMisses:
    - How long does cookie consent last?
  answer: The ePrivacy Directive sets no expiry for marketing consent, but regulators say that it fades with time and silence. France's regulator suggests keeping prospects for three years from their last contact.
  steps:
    - Set an inactivity period and remove contacts who pass it.
  practice: true
lead-magnet:
  demand: 2
  leads: 'no'
  questions:
    - Does downloading a white paper count as marketing consent under the ePrivacy Directive?
    - gated content download equals opt-in?
    - Someone typed in their email just to get our free guide. Have they agreed to the newsletter?
  opposites:
    - Do we need to ask about marketing on a download form?
  nearMisses:
    - Can we email the guide that they asked for?
  answer: Giving an address to receive a download is not by itself consent to marketing under the ePrivacy Directive. Consent must be a specific, informed and active choice.
  steps:
    - Add a separate unticked box to the form.
  clauses: ["eprivacy:Art. 13", "gdpr:Art. 7"]
refer-a-friend:
  demand: 3
  questions:
    - How do the ePrivacy rules treat refer-a-friend emails?
    - tell a friend marketing consent
    - We want customers to give us friends' addresses so we can invite them. What is the catch?
  nearMisses:
    - Can we pay customers a referral reward?
  answer: A referral email that you send or instigate is your marketing, and a customer cannot give ePrivacy consent for a friend. A code or link that customers share as they choose is less risky.
  steps:
    - Do not collect friends' addresses.
  clauses: ["eprivacy:Art. 13"]
  practice: true
agency:
  demand: 3
  leads: 'yes'
  questions:
    - Are we responsible under the ePrivacy rules for marketing that an agency sends for us?
    - liable for agency or affiliate spam we commissioned?
    - We paid another firm to email our offer and it had no permission. Can we be held to account?
  opposites:
    - Does outsourcing a campaign pass all liability to the sender?
  nearMisses:
    - Is our email platform a processor?
  answer: Regulators hold the business that commissions electronic marketing responsible for it, as well as the sender. The UK's PECR expressly covers anyone who instigates a message.
  steps:
    - Check the agency's consent records before the campaign.
  practice: true
soft-opt-in:
  demand: 1
  questions:
    - What is the soft opt-in under the ePrivacy Directive?
    - soft opt-in conditions
    - When can we email offers to past buyers who never ticked a box?
  nearMisses:
    - What is double opt-in?
  answer: The soft opt-in lets you email or text customers without consent if you got their details through a sale, promote only your own similar products, and offered a free, easy opt-out at collection and in every message.
  steps:
    - Add the opt-out to your checkout and record who saw it.
  clauses: ["eprivacy:Art. 13(2)"]
similar-products:
  demand: 2
  questions:
    - What counts as similar products for the ePrivacy soft opt-in?
    - soft opt-in similar goods meaning
    - They bought running shoes from us. How far can our offers stray from that?
  nearMisses:
    - Who counts as a customer for the soft opt-in?
  answer: The ePrivacy Directive does not define similar products. The UK's ICO asks what the customer would reasonably expect from you, while German courts read it narrowly, as goods that meet the same need.
  steps:
    - Get consent before promoting an unrelated range.
  practice: true
soft-prospects:
  demand: 2
  questions:
    - Does the ePrivacy soft opt-in cover people who only asked for a quote?
    - soft opt-in enquiries prospects
    - Someone asked our price but never bought. Can they go on the mailing list?
  nearMisses:
    - Can we reply to their enquiry?
  answer: The UK's PECR extends the soft opt-in to negotiations for a sale, such as a quote request. The ePrivacy Directive speaks of customers and a sale, and many EU countries require a completed one.
  steps:
    - Ask EU enquirers for consent on the form.
  clauses: ["eprivacy:Art. 13(2)"]
  practice: true
abandoned-cart:
  demand: 2
  questions:
    - Are abandoned basket emails allowed under the ePrivacy rules?
    - abandoned cart email consent
    - A shopper typed in her address and left without paying. Can we nudge her?
  nearMisses:
    - Does the basket cookie need consent?
  answer: Abandoned basket emails are marketing, so they need consent or the soft opt-in. The UK's soft opt-in can cover an unfinished purchase if an opt-out was offered; EU countries that require a completed sale, such as Germany, need consent from new shoppers.
  steps:
    - Show the marketing choice next to the email field.
  clauses: ["eprivacy:Art. 13"]
  practice: true
soft-group:
  demand: 3
  leads: 'no'
  questions:
    - Can a sister company rely on our soft opt-in under the ePrivacy Directive?
    - soft opt-in covers partners or group companies?
    - Can another company in our group email our buyers without asking them?
  opposites:
    - Is the soft opt-in limited to the company that made the sale?
  nearMisses:
    - Can our email provider send for us?
  answer: The soft opt-in belongs only to the legal entity that collected the details, and only for its own products. Group companies and partners need consent.
  steps:
    - Keep each company's customer list separate.
  clauses: ["eprivacy:Art. 13(2)"]
soft-no-optout:
  demand: 2
  leads: 'no'
  questions:
    - Can we use the ePrivacy soft opt-in if we offered no opt-out at collection?
    - soft opt-in with unsubscribe link only?
    - Our checkout never mentioned marketing. Is an unsubscribe link enough to start mailing those buyers?
  opposites:
    - Must the opt-out have been offered when we took the address?
  nearMisses:
    - Must the checkout box be an opt-in?
  answer: The soft opt-in requires a clear chance to refuse when the details are collected, as well as in every message. Adding an unsubscribe link later does not repair the omission.
  steps:
    - Fix the checkout, and use the exception only for buyers who saw it.
  clauses: ["eprivacy:Art. 13(2)"]
charity:
  demand: 2
  questions:
    - When can charities use the soft opt-in under PECR?
    - charity soft opt-in uk
    - Our British charity wants to email appeals to donors who didn't tick a box. What are the conditions?
  nearMisses:
    - Can charities in the EU use the soft opt-in?
  answer: Since 5 February 2026, the UK's PECR has let a charity send messages solely to further its charitable purposes to people who gave their details when supporting it or showing interest. It must offer an opt-out at collection and in every message.
  steps:
    - Update your forms, and apply it only to details collected with that opt-out since that date.
  practice: true
  unconfirmed: true
free-account:
  demand: 3
  questions:
    - Can a free account count as a sale for the ePrivacy soft opt-in?
    - soft opt-in freemium users
    - People register for our free tier and we sell a paid one. Are they customers we can email?
  nearMisses:
    - Does downloading a guide count as consent?
  answer: The Court of Justice held in Inteligo Media (2025) that a free account offered to promote a paid subscription can count as a sale for the soft opt-in. The other conditions still apply, and not every free sign-up qualifies.
  steps:
    - Offer an opt-out at registration and check national law.
  practice: true
  unconfirmed: true
b2b-eu:
  demand: 1
  questions:
    - Is B2B cold email allowed under the ePrivacy Directive?
    - b2b cold email legal europe
    - Our sales team wants to write to managers at European companies who've never heard of us. Can it?
  nearMisses:
    - Is cold email to consumers allowed?
  answer: The ePrivacy Directive leaves marketing to companies to each member state. Some, such as Germany, Austria and Spain, require consent; others, such as France and Ireland, allow relevant business emails with an opt-out.
  steps:
    - Split prospects by country and check each rule.
  clauses: ["eprivacy:Art. 13"]
  practice: true
b2b-uk:
  demand: 1
  leads: 'no'
  questions:
    - Does PECR require consent for marketing emails to limited companies?
    - consent needed to email uk ltd companies?
    - Do we need permission before pitching to someone's work address at a British plc?
  opposites:
    - Can we cold email UK corporate addresses?
  nearMisses:
    - Does PECR require consent to email sole traders?
  answer: PECR's consent rule for email does not cover corporate subscribers, such as companies and LLPs. You must still identify yourself and give an opt-out address, and the UK GDPR applies to named contacts.
  steps:
    - Record a legitimate interests assessment and honour every opt-out.
  practice: true
b2b-germany:
  demand: 2
  leads: 'yes'
  questions:
    - Does B2B cold email need consent in Germany?
    - germany UWG b2b email opt-in required?
    - Must we have permission before sending a first sales email to a firm in Munich?
  opposites:
    - Can we cold email German businesses without asking?
  nearMisses:
    - Do B2B sales calls need consent in Germany?
  answer: Section 7 of Germany's Unfair Competition Act (UWG) requires prior express consent for marketing emails to businesses and consumers alike, apart from a narrow exception for existing customers. A single email can prompt a cease-and-desist letter.
  steps:
    - Use post, events or inbound sign-ups for German prospects.
  practice: true
b2b-france:
  demand: 3
  questions:
    - What are the rules for B2B marketing email in France?
    - cnil b2b prospecting email
    - We'd like to pitch our HR software to French HR directors by email. What applies?
  nearMisses:
    - What are the rules for consumer email in France?
  answer: France's regulator allows marketing emails to professionals without consent if the message relates to their job, they were told about this use of their address, and they can object easily.
  steps:
    - Target by role and include an opt-out in every message.
  practice: true
sole-traders:
  demand: 2
  leads: 'yes'
  questions:
    - Does PECR treat sole traders as individuals for email marketing?
    - sole traders individual subscribers pecr?
    - Do self-employed British electricians get the same protection from sales emails as consumers?
  opposites:
    - Can UK sole traders be cold emailed like companies?
  nearMisses:
    - Are LLPs individual subscribers?
  answer: The UK's PECR treats sole traders and some partnerships as individual subscribers, so marketing emails to them need consent or the soft opt-in.
  steps:
    - Check the legal form, and treat unknown ones as individuals.
  practice: true
public-address:
  demand: 2
  leads: 'no'
  questions:
    - Does a publicly listed email address amount to consent under the ePrivacy Directive?
    - email found on linkedin or apollo counts as consent?
    - He put his address on his website. Does that mean he has agreed to sales pitches?
  opposites:
    - Do the marketing rules still apply to addresses found online?
  nearMisses:
    - Is it lawful to scrape websites?
  answer: Publishing an address is not consent to marketing under the ePrivacy Directive. Even where national law allows business emails without consent, the GDPR requires a lawful basis and telling named contacts where you got their details.
  steps:
    - Record the source of each address and check the recipient's country.
  clauses: ["eprivacy:Art. 13", "gdpr:Art. 14"]
sms:
  demand: 1
  leads: 'yes'
  questions:
    - Do the ePrivacy email marketing rules also cover text messages?
    - sms marketing same rules as email?
    - We'd like to text offers instead of emailing them. Do the same permission rules apply?
  opposites:
    - Are marketing texts exempt from the consent rule?
  nearMisses:
    - Do the email rules cover live phone calls?
  answer: The ePrivacy Directive counts texts as electronic mail, so they need consent or the soft opt-in, with a way to stop them. Regulators take the same view of WhatsApp and similar direct messages.
  steps:
    - Name each channel when asking for consent.
  clauses: ["eprivacy:Art. 13", "eprivacy:Art. 13(2)"]
  practice: true
live-calls:
  demand: 2
  questions:
    - Is cold calling allowed under the ePrivacy Directive?
    - telemarketing rules eu
    - Can our reps phone people in Europe who haven't asked to hear from us?
  nearMisses:
    - Are recorded marketing calls allowed?
  answer: The ePrivacy Directive lets each member state choose opt-in or opt-out for live marketing calls. Germany, for example, requires consumers' prior consent, while some other countries rely on do-not-call registers.
  steps:
    - Check the current rule and register in each country before dialling.
  clauses: ["eprivacy:Art. 13"]
  practice: true
  unconfirmed: true
tps:
  demand: 2
  questions:
    - What does PECR require for live marketing calls in the UK?
    - TPS CTPS screening rules
    - We're about to ring British prospects. What must we check first?
  nearMisses:
    - What does PECR require for texts?
  answer: The UK's PECR bans live marketing calls to anyone who has objected, or is on the Telephone Preference Service or its corporate version, unless they agreed to your calls. Say who you are and show your number; pensions and claims management calls face stricter rules.
  steps:
    - Screen against the TPS, the CTPS and your own do-not-call list.
  practice: true
robocalls:
  demand: 3
  leads: 'yes'
  questions:
    - Do automated marketing calls to individuals need consent under the ePrivacy Directive?
    - consumer robocall opt-in required eu?
    - Must customers agree before our system rings them with a recorded offer?
  opposites:
    - Does the soft opt-in cover recorded sales calls?
  nearMisses:
    - Do automated appointment reminders need consent?
  answer: The ePrivacy Directive requires individuals' prior consent for marketing by automated calling systems or fax. The soft opt-in does not extend to either.
  steps:
    - Collect consent that names automated calls.
  clauses: ["eprivacy:Art. 13", "eprivacy:Art. 13(2)"]
post:
  demand: 3
  leads: 'no'
  questions:
    - Does the ePrivacy Directive cover postal marketing?
    - direct mail under pecr?
    - Do the electronic marketing rules apply to paper catalogues?
  opposites:
    - Is marketing by post outside the ePrivacy rules?
  nearMisses:
    - Does the ePrivacy Directive cover marketing by fax?
  answer: The ePrivacy Directive, like the UK's PECR, covers electronic marketing but not post. Post to named people falls under the GDPR, which requires a lawful basis and gives an absolute right to object.
  steps:
    - Screen mailings against your opt-outs and any national preference list.
  clauses: ["eprivacy:Art. 13", "gdpr:Art. 21"]
call-recording:
  demand: 2
  questions:
    - When may a business record calls under the ePrivacy Directive?
    - call recording consent eu
    - We'd like to record our support line. What are the rules?
  nearMisses:
    - How long may an operator keep call logs?
  answer: The ePrivacy Directive allows recording with the users' consent, or where national law authorises it as evidence of business communications. National rules differ, and the GDPR also requires a lawful basis and telling callers.
  steps:
    - Announce the recording and its purpose, and check whether local law needs consent.
  clauses: ["eprivacy:Art. 5(1)", "gdpr:Art. 13"]
  practice: true
provider-breach:
  demand: 3
  questions:
    - How fast must a telecoms provider report a breach under the ePrivacy rules?
    - telecom breach 24 hours 611/2013
    - We're an internet provider and subscriber data leaked. What is our deadline?
  nearMisses:
    - How fast must an ordinary company report a breach?
  answer: Under the ePrivacy Directive, a public communications provider reports every personal data breach without undue delay. Regulation 611/2013 sets 24 hours from detection where feasible; the UK's PECR now allows 72 hours.
  steps:
    - Confirm the current deadline and form with your national authority.
  clauses: ["eprivacy:Art. 4"]
  practice: true
  unconfirmed: true
traffic-data:
  demand: 3
  questions:
    - How long may traffic data be kept under the ePrivacy Directive?
    - call detail records retention eu
    - Our phone network logs who called whom. When must that go?
  nearMisses:
    - How long may call recordings be kept?
  answer: Providers must erase or anonymise traffic data once transmission no longer needs it, keeping billing data only while the bill can be disputed or pursued. Longer use needs consent or a national retention law.
  steps:
    - Set a period for each kind of record and note its legal ground.
  clauses: ["eprivacy:Art. 6"]
network-location:
  demand: 3
  questions:
    - When may an operator use location data under the ePrivacy Directive?
    - mobile network location data consent
    - Our mobile network wants to build a service on where subscribers are. What does it need?
  nearMisses:
    - When may an employer track company vans?
  answer: The ePrivacy Directive allows network location data beyond traffic data to be used only anonymously or with informed consent to a value-added service. Users must be able to withdraw, or pause it simply and for free.
  steps:
    - Explain the data, purpose, duration and recipients before asking.
  clauses: ["eprivacy:Art. 9"]
app-location:
  demand: 3
  questions:
    - What do the ePrivacy rules require when an app reads GPS location?
    - app geolocation consent eu
    - Our app uses the phone's position for directions and for adverts. What must we ask?
  nearMisses:
    - What must a mobile operator do with mast data?
  answer: Reading a phone's location is access to the device under the ePrivacy Directive. It can be exempt for a feature that the user asked for, such as navigation, but using it for advertising needs consent.
  steps:
    - Ask separately for each optional use of location.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
messaging-apps:
  demand: 3
  leads: 'yes'
  questions:
    - Does the ePrivacy Directive cover webmail and messaging services?
    - OTT messaging under eprivacy?
    - We run a public chat app in Europe. Do the secrecy rules for phone companies apply to us?
  opposites:
    - Are internet messaging apps outside the confidentiality rules?
  nearMisses:
    - Does it cover a company's internal chat?
  answer: Publicly available webmail, messaging and internet calling services have come under the ePrivacy Directive since December 2020. They must keep communications confidential and limit their use of traffic data.
  steps:
    - Review any scanning of messages and how long you keep metadata.
  clauses: ["eprivacy:Art. 3", "eprivacy:Art. 5(1)"]
  practice: true
fines:
  demand: 1
  questions:
    - What are the fines under the ePrivacy Directive?
    - cookie violation fine eu
    - How much could a bad cookie pop-up or unwanted mailing cost us in Europe?
  nearMisses:
    - What are the fines under PECR?
  answer: The ePrivacy Directive leaves penalties to each member state, so the maximum varies. France has fined Google EUR 150 million over cookie refusal, and GDPR fines can apply to the personal data processing that follows.
  steps:
    - Check the penalty in each country that you target.
  clauses: ["eprivacy:Art. 15a"]
  practice: true
pecr-fines:
  demand: 1
  questions:
    - What is the maximum fine under PECR?
    - pecr fine still £500,000
    - How much can the British regulator fine us for spam or cookies?
  nearMisses:
    - What is the maximum ePrivacy fine in France?
  answer: The maximum fine for breaking PECR's cookie and marketing rules is £17.5 million or 4% of worldwide turnover, whichever is higher, for conduct from 5 February 2026. It was £500,000 before.
  steps:
    - Update your risk register and recheck your marketing consents.
  practice: true
  unconfirmed: true
one-stop-shop:
  demand: 3
  leads: 'no'
  questions:
    - Does the GDPR's one-stop shop apply to ePrivacy enforcement?
    - lead authority handles all cookie cases?
    - Our European base is in Ireland. Does that stop the French regulator from acting on our cookies?
  opposites:
    - Can each country enforce its own cookie rules against us?
  nearMisses:
    - Who is our lead authority under the GDPR?
  answer: The GDPR's one-stop shop does not cover the ePrivacy Directive. Each country's authority, which may be a data protection, telecoms or consumer regulator, enforces its own cookie and marketing law.
  steps:
    - Follow the guidance of each main market.
  practice: true
cookie-audit:
  demand: 2
  questions:
    - How do we audit our cookies for the ePrivacy Directive?
    - cookie audit steps
    - How can I check that our pop-up really does what it says?
  nearMisses:
    - How do we audit our mailing list?
  answer: To audit cookies, load key pages in a clean browser and record storage and network requests before any choice, after rejecting, after accepting and after withdrawing. Compare the results with your cookie notice and remove what nobody can justify.
  steps:
    - Keep dated results, and repeat after each new tag or redesign.
  practice: true
review-requests:
  demand: 2
  questions:
    - Do review requests count as marketing under the ePrivacy rules?
    - feedback email or text after purchase consent
    - May we message buyers asking them to rate us?
  nearMisses:
    - Do order confirmations need consent?
  answer: Treat a review request by email or text as marketing, needing consent or the existing-customer soft opt-in. German courts regard even satisfaction surveys as advertising; some regulators accept neutral research, but adding a voucher or promotion makes it marketing.
  steps:
    - Offer an opt-out at checkout and in every request.
  clauses: ["eprivacy:Art. 13", "eprivacy:Art. 13(2)"]
  practice: true
  unconfirmed: true
appointment-reminders:
  demand: 2
  questions:
    - When is an appointment reminder marketing under the ePrivacy rules?
    - SMS reminder consent
    - Can we text customers about their booking, or to say that a service is due?
  nearMisses:
    - Do review requests need consent?
  answer: A neutral reminder of an appointment already booked is a service message and needs no ePrivacy marketing consent, only a GDPR basis and notice. A prompt to book a new service, or a reminder carrying offers, is marketing and needs consent or the soft opt-in.
  steps:
    - Keep reminders free of promotion and sensitive details.
  clauses: ["eprivacy:Art. 13", "gdpr:Art. 6"]
  practice: true
  unconfirmed: true
push-marketing:
  demand: 2
  leads: 'yes'
  questions:
    - Should we get consent for marketing push notifications under the ePrivacy rules?
    - promotional app notifications opt-in needed?
    - We want our app to pop up deals on people's phones; should we ask first?
  opposites:
    - Can we send promotional push notifications without any opt-in?
  nearMisses:
    - Do delivery alerts need marketing consent?
  answer: Promotional push notifications are generally treated as electronic marketing or use of the device under the ePrivacy rules, so obtain prior consent. The phone's general notification permission may not be specific enough unless you explained that offers are included.
  steps:
    - Provide a separate switch for marketing notifications.
  clauses: ["eprivacy:Art. 13", "eprivacy:Art. 5(3)"]
  practice: true
  unconfirmed: true
consent-per-channel:
  demand: 2
  leads: 'no'
  questions:
    - Does email marketing consent also cover text messages under the ePrivacy rules?
    - email opt-in valid for SMS?
    - They ticked the box for our emails; can we use that to text offers?
  opposites:
    - Must marketing consent cover the channel used?
  nearMisses:
    - Do the email marketing rules apply to texts?
  answer: Marketing consent must be specific, so agreement to emails does not extend to texts or calls. Texts need their own consent, or the existing-customer soft opt-in with an opt-out offered when the number was collected.
  steps:
    - Record preferences by channel.
  clauses: ["eprivacy:Art. 13", "gdpr:Art. 4"]
  practice: true
  unconfirmed: true
unsubscribe-login:
  demand: 2
  leads: 'no'
  questions:
    - May we require a login to unsubscribe from marketing emails in Europe?
    - password needed to opt out allowed?
    - Our opt-out link leads to a sign-in page; is that acceptable?
  opposites:
    - Should people be able to unsubscribe without logging in?
  nearMisses:
    - Must every marketing email offer an opt-out?
  answer: Opting out of marketing must be easy and free under the ePrivacy rules, and the GDPR makes withdrawing consent as easy as giving it. Regulators treat a compulsory login as an obstacle.
  steps:
    - Use a link that unsubscribes without a password.
  clauses: ["eprivacy:Art. 13", "gdpr:Art. 7"]
  practice: true
  unconfirmed: true
cookie-lifetime:
  demand: 2
  questions:
    - Is there a maximum cookie lifetime under the ePrivacy rules?
    - cookie expiry limit 13 months
    - How far ahead may we set our cookies to expire?
  nearMisses:
    - How often must cookie consent be renewed?
  answer: The ePrivacy Directive sets no maximum cookie lifetime; it must be proportionate to the purpose and disclosed. The often-quoted 13 months is the French CNIL's guidance for audience measurement cookies exempt from consent.
  steps:
    - Shorten any expiry that you cannot justify.
  clauses: ["gdpr:Art. 5"]
  practice: true
  unconfirmed: true
separate-cookie-policy:
  demand: 2
  leads: 'no'
  questions:
    - Do the ePrivacy rules require a separate cookie policy?
    - standalone cookie policy mandatory?
    - Must our site have one page for cookies and another for privacy?
  opposites:
    - Can cookie information be part of the privacy notice?
  nearMisses:
    - What must a cookie notice say?
  answer: The ePrivacy rules require clear and full information about cookies before consent, but not a separate document. A distinct section of the privacy notice will do if the banner links straight to it.
  steps:
    - Link the banner directly to the cookie information.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
  unconfirmed: true
newsletter-no-checkbox:
  demand: 2
  leads: 'no'
  questions:
    - Does a newsletter-only form need a consent tick box under the GDPR?
    - checkbox required on subscribe form?
    - The form does nothing but join our mailing list; must we add a box too?
  opposites:
    - Can pressing subscribe on a newsletter-only form be valid consent?
  nearMisses:
    - Does a checkout form need a marketing box?
  answer: Where a form's only, clearly stated purpose is subscribing, entering an address and pressing the button is a clear affirmative act under the GDPR, so no tick box is needed. A separate choice is needed when the form also serves another purpose.
  steps:
    - Say what you will send, link the privacy notice and log the sign-up.
  clauses: ["gdpr:Art. 4", "eprivacy:Art. 13"]
  practice: true
  unconfirmed: true
continue-without-accepting:
  demand: 3
  leads: 'yes'
  questions:
    - Can continue without accepting serve as a cookie banner's refusal option?
    - continue without accepting valid reject button?
    - Our banner lets visitors carry on without agreeing instead of saying reject; can that work?
  opposites:
    - Must a cookie refusal button use the words reject all?
  nearMisses:
    - Does continuing to browse count as consent?
  answer: A 'continue without accepting' control can be a valid cookie refusal, and France's CNIL accepts it, if it is on the first screen, clearly visible and as easy as accepting. A faint or hidden link is not enough.
  steps:
    - Test that it blocks all non-essential cookies.
  clauses: ["eprivacy:Art. 5(3)"]
  practice: true
  unconfirmed: true
