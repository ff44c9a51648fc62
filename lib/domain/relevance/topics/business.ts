/** Writing, support, shop, finance, legal, product and working together. */
export const BUSINESS_TOPICS = `
documentation readme docstring : guide wiki comment adr changelog
tone formal informal greeting polite : wording customer email newsletter gender response german
spelling grammar glossary jargon passive buzzword : typo abbreviation wording dash article blog gender exclamation microcopy
cite source fact invent : claim article statistics report hallucinate
summary bullet : paragraph report meeting short
support complaint escalate : customer ticket apologize angry sla faq response refund commitment goodwill defective roadmap deadline
crm sales lead : offer contact customer discount
shop product sku catalog : variant category stock shopify price photo
cart checkout order : buy shipping coupon payment stock
stock soldout : order sku supplier booking
shipping delivery parcel : address tracking retoure order
refund retoure cancellation withdrawal chargeback : customer order payment approve complaint goodwill defective credit
discount coupon : price campaign percent offer
money amount cent price currency float decimal : round sum euro dollar vat tax invoice discount balance fee cart precision payment cost credit interest payout
payment stripe charge creditcard directdebit : checkout subscription iban refund webhook billing payout trial tariff
invoice billing accounting datev : receipt vat dunning due cancellation booking reconcile
vat tax net brutto : price invoice eu country
revenue profit forecast budget : quarter fiscal report expense cost metric
license gpl opensource copyright : library dependency thirdparty photo font legal commercial package
legal terms clause lawyer liability : contract law nda imprint warranty compliance trademark
marketing campaign advertising socialmedia : audience utm newsletter brand competitor pressrelease landingpage
experiment conversion : variant sample metric statistics
requirement userstory acceptance roadmap : priority stakeholder backlog prototype estimate deadline persona usability okr
meeting agenda : decision summary calendar invite appointment
applicant employee salary : interview vacation sensitive onboarding
`
