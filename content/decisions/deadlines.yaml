# Model-written. Who must be told or answered, and by when. docs/decisions.md explains the fields; the words for `duty`,
# `recipient`, `condition` and `startsAt` are in content/locales/*/deadlines.json.

# Personal data breaches
- { id: gdpr-authority, events: &breach [personal-data-breach], role: controller, clause: "gdpr:Art. 33", ref: Art. 33(1),
    duty: notification, recipient: authority, condition: risk, period: 72 hour }
- { id: gdpr-individuals, events: *breach, role: controller, clause: "gdpr:Art. 34", ref: Art. 34(1),
    duty: notification, recipient: individuals, condition: highRisk, pace: undueDelay }
- { id: gdpr-controller, events: *breach, role: processor, clause: "gdpr:Art. 33", ref: Art. 33(2),
    duty: notification, recipient: controller, condition: processor, pace: undueDelay }
- { id: uk-gdpr-authority, events: *breach, role: controller, clause: "uk-gdpr:Art. 33", ref: Art. 33(1),
    duty: notification, recipient: ico, condition: risk, period: 72 hour }
- { id: uk-gdpr-individuals, events: *breach, role: controller, clause: "uk-gdpr:Art. 34", ref: Art. 34(1),
    duty: notification, recipient: individuals, condition: highRisk, pace: undueDelay }
- { id: uk-gdpr-controller, events: *breach, role: processor, clause: "uk-gdpr:Art. 33", ref: Art. 33(2),
    duty: notification, recipient: controller, condition: processor, pace: undueDelay }
- { id: eprivacy-authority, events: *breach, clause: "eprivacy:Art. 4", ref: Art. 4(3),
    duty: notification, recipient: nationalAuthority, condition: telecoms, period: 24 hour, unconfirmed: true }
- { id: eprivacy-individuals, events: *breach, clause: "eprivacy:Art. 4", ref: Art. 4(3),
    duty: notification, recipient: individuals, condition: telecomsHarm, pace: undueDelay, unconfirmed: true }
- { id: hipaa-individuals, events: *breach, role: controller, clause: "hipaa:164.404(b)",
    duty: notification, recipient: individuals, condition: unsecuredPhi, period: 60 day }
- { id: hipaa-hhs, events: *breach, role: controller, clause: "hipaa:164.408", ref: 164.408(b),
    duty: notification, recipient: hhs, condition: from500, period: 60 day }
- { id: hipaa-hhs-log, events: *breach, role: controller, clause: "hipaa:164.408", ref: 164.408(c),
    duty: notification, recipient: hhs, condition: under500, period: 60 day, startsAt: yearEnd }
- { id: hipaa-media, events: *breach, role: controller, clause: "hipaa:164.406",
    duty: notification, recipient: media, condition: over500InState, period: 60 day }
- { id: hipaa-covered-entity, events: *breach, role: processor, clause: "hipaa:164.410",
    duty: notification, recipient: coveredEntity, condition: businessAssociate, period: 60 day }
- { id: california-residents, events: *breach, role: controller, clause: "ccpa:1798.150", source: Cal. Civ. Code 1798.82,
    duty: notification, recipient: individuals, condition: california, period: 30 day, unconfirmed: true }
- { id: california-attorney-general, events: *breach, role: controller, clause: "ccpa:1798.150", source: Cal. Civ. Code 1798.82,
    duty: notification, recipient: attorneyGeneral, condition: over500InState, period: 15 day, follows: california-residents, unconfirmed: true }
- { id: california-owner, events: *breach, role: processor, clause: "ccpa:1798.150", source: Cal. Civ. Code 1798.82,
    duty: notification, recipient: controller, condition: processor, pace: immediately, unconfirmed: true }
- { id: lgpd-authority, events: *breach, role: controller, clause: "lgpd:Art. 48",
    duty: notification, recipient: anpd, condition: relevantHarm, period: 3 workingDay, unconfirmed: true }
- { id: lgpd-individuals, events: *breach, role: controller, clause: "lgpd:Art. 48",
    duty: notification, recipient: individuals, condition: relevantHarm, period: 3 workingDay, unconfirmed: true }
- { id: pipl-authority, events: *breach, role: controller, clause: "pipl:Art. 57",
    duty: notification, recipient: authority, condition: possibleLeak, pace: immediately }
- { id: pipl-individuals, events: *breach, role: controller, clause: "pipl:Art. 57",
    duty: notification, recipient: individuals, condition: harmNotPrevented, pace: immediately }
- { id: uae-pdpl-authority, events: *breach, role: controller, clause: "uae-pdpl:Art. 9", ref: Art. 9(1),
    duty: notification, recipient: uaeOffice, condition: privacyHarm, pace: leftToRegulations }
- { id: uae-pdpl-individuals, events: *breach, role: controller, clause: "uae-pdpl:Art. 9", ref: Art. 9(2),
    duty: notification, recipient: individuals, condition: privacyHarm, pace: leftToRegulations }
- { id: uae-pdpl-controller, events: *breach, role: processor, clause: "uae-pdpl:Art. 9", ref: Art. 9(3),
    duty: notification, recipient: controller, condition: processor, pace: immediately }

# Security incidents
- { id: nis2-early-warning, events: &incident [security-incident], clause: "nis2:Art. 23", ref: Art. 23(4)(a),
    duty: earlyWarning, recipient: csirt, condition: significant, period: 24 hour }
- { id: nis2-notification, events: *incident, clause: "nis2:Art. 23", ref: Art. 23(4)(b),
    duty: notification, recipient: csirt, condition: significantTrust, period: 72 hour }
- { id: nis2-final, events: *incident, clause: "nis2:Art. 23", ref: Art. 23(4)(d),
    duty: finalReport, recipient: csirt, condition: stillGoing, period: 1 month, follows: nis2-notification }
- { id: nis2-recipients, events: *incident, clause: "nis2:Art. 23", ref: Art. 23(1),
    duty: notification, recipient: users, condition: serviceAffected, pace: undueDelay }
- { id: dora-initial, events: *incident, clause: "dora:Art. 19", ref: Art. 19(4)(a),
    duty: initialNotification, recipient: financialAuthority, condition: major, period: 24 hour,
    sooner: { period: 4 hour, startsAt: classified }, unconfirmed: true }
- { id: dora-intermediate, events: *incident, clause: "dora:Art. 19", ref: Art. 19(4)(b),
    duty: intermediateReport, recipient: financialAuthority, condition: majorOnly, period: 72 hour, follows: dora-initial, unconfirmed: true }
- { id: dora-final, events: *incident, clause: "dora:Art. 19", ref: Art. 19(4)(c),
    duty: finalReport, recipient: financialAuthority, condition: majorOnly, period: 1 month, follows: dora-intermediate, unconfirmed: true }
- { id: dora-clients, events: *incident, clause: "dora:Art. 19", ref: Art. 19(3),
    duty: notification, recipient: clients, condition: financialInterests, pace: undueDelay }
- { id: sox-disclosure, events: *incident, clause: "sox:Section 409", source: SEC Form 8-K,
    duty: disclosure, recipient: sec, condition: material, period: 4 workingDay, startsAt: foundMaterial, unconfirmed: true }
- { id: cra-incident-early-warning, events: *incident, clause: "cra:Art. 14", ref: Art. 14(4)(a), since: 2026-09-11,
    duty: earlyWarning, recipient: csirtAndEnisa, condition: severe, period: 24 hour }
- { id: cra-incident-notification, events: *incident, clause: "cra:Art. 14", ref: Art. 14(4)(b), since: 2026-09-11,
    duty: notification, recipient: csirtAndEnisa, condition: severe, period: 72 hour }
- { id: cra-incident-final, events: *incident, clause: "cra:Art. 14", ref: Art. 14(4)(c), since: 2026-09-11,
    duty: finalReport, recipient: csirtAndEnisa, condition: severe, period: 1 month, follows: cra-incident-notification }

# Actively exploited vulnerabilities in a product
- { id: cra-vulnerability-early-warning, events: &exploit [exploited-vulnerability], clause: "cra:Art. 14", ref: Art. 14(2)(a), since: 2026-09-11,
    duty: earlyWarning, recipient: csirtAndEnisa, condition: exploited, period: 24 hour }
- { id: cra-vulnerability-notification, events: *exploit, clause: "cra:Art. 14", ref: Art. 14(2)(b), since: 2026-09-11,
    duty: notification, recipient: csirtAndEnisa, condition: exploited, period: 72 hour }
- { id: cra-vulnerability-final, events: *exploit, clause: "cra:Art. 14", ref: Art. 14(2)(c), since: 2026-09-11,
    duty: finalReport, recipient: csirtAndEnisa, condition: exploited, period: 14 day, startsAt: fixAvailable }
- { id: cra-users, events: [security-incident, exploited-vulnerability], clause: "cra:Art. 14", ref: Art. 14(8), since: 2026-09-11,
    duty: notification, recipient: users, condition: productAffected, pace: promptly }

# Serious incidents of a high-risk AI system
- { id: ai-act-widespread, events: &ai [ai-incident], clause: "eu-ai-act:Art. 73", ref: Art. 73(3),
    duty: notification, recipient: marketAuthority, condition: aiWidespread, period: 2 day }
- { id: ai-act-death, events: *ai, clause: "eu-ai-act:Art. 73", ref: Art. 73(4),
    duty: notification, recipient: marketAuthority, condition: aiDeath, period: 10 day }
- { id: ai-act-serious, events: *ai, clause: "eu-ai-act:Art. 73", ref: Art. 73(2),
    duty: notification, recipient: marketAuthority, condition: aiSerious, period: 15 day }
- { id: ai-act-deployer, events: *ai, clause: "eu-ai-act:Art. 26", ref: Art. 26(5),
    duty: notification, recipient: aiProvider, condition: aiDeployer, pace: immediately }

# People's requests
- { id: gdpr-request, role: controller, clause: "gdpr:Art. 12", ref: Art. 12(3),
    events: &requests [access-request, correction-request, erasure-request, portability-request, restriction-request, objection],
    duty: reply, recipient: requester, condition: received, period: 1 month, endsOnWorkingDay: true,
    extension: { period: 2 month, condition: complex } }
- { id: gdpr-request-processor, events: *requests, role: processor, clause: "gdpr:Art. 28", ref: Art. 28(3)(e),
    duty: assistance, recipient: controller, condition: processor, pace: byContract }
- { id: uk-gdpr-request, events: *requests, role: controller, clause: "uk-gdpr:Art. 12A",
    duty: reply, recipient: requester, condition: identified, period: 1 month, endsOnWorkingDay: true,
    extension: { period: 2 month, condition: complex } }
- { id: uk-gdpr-request-processor, events: *requests, role: processor, clause: "uk-gdpr:Art. 28", ref: Art. 28(3)(e),
    duty: assistance, recipient: controller, condition: processor, pace: byContract }
- { id: hipaa-access, events: [access-request, portability-request], role: controller, clause: "hipaa:164.524(b)",
    duty: reply, recipient: requester, condition: received, period: 30 day, extension: { period: 30 day, condition: explained } }
- { id: hipaa-amendment, events: [correction-request], role: controller, clause: "hipaa:164.526(b)",
    duty: reply, recipient: requester, condition: received, period: 60 day, extension: { period: 30 day, condition: explained } }
- { id: ccpa-request, events: &ccpa [access-request, correction-request, erasure-request, portability-request], role: controller,
    clause: "ccpa:1798.130", ref: 1798.130(a)(2),
    duty: reply, recipient: requester, condition: received, period: 45 day, extension: { period: 45 day, condition: explained } }
- { id: ccpa-receipt, events: *ccpa, role: controller, clause: "ccpa:1798.130", source: CCPA Regulations,
    duty: acknowledgement, recipient: requester, condition: received, period: 10 workingDay, unconfirmed: true }
- { id: ccpa-opt-out, events: [objection, restriction-request], role: controller, clause: "ccpa:1798.135", source: CCPA Regulations,
    duty: action, recipient: requester, condition: optOut, period: 15 workingDay, unconfirmed: true }
- { id: lgpd-access, events: [access-request], role: controller, clause: "lgpd:Art. 19", ref: Art. 19(II),
    duty: reply, recipient: requester, condition: fullStatement, period: 15 day }
- { id: lgpd-request, events: [correction-request, erasure-request, portability-request, restriction-request, objection], role: controller,
    clause: "lgpd:Art. 18", ref: Art. 18 §4, duty: reply, recipient: requester, condition: actOrExplain, pace: immediately }
- { id: pipl-request, events: *requests, role: controller, clause: "pipl:Art. 45",
    duty: reply, recipient: requester, condition: received, pace: promptly }
- { id: uae-pdpl-request, events: *requests, role: controller, clause: "uae-pdpl:Art. 13", ref: Art. 13–18,
    duty: reply, recipient: requester, condition: received, pace: noPeriod }
