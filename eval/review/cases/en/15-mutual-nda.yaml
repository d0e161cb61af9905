kind: contract
request: >-
  Mutual NDA for my company, Zephrine Labs Inc., to use with a packaging manufacturer we haven't
  picked yet. Purpose is evaluating a supply deal. Confidentiality lasts 3 years from signing.
  Materials returned within 15 days of a request. Oregon law.
topics: ["Confidential information", "Obligations", "Term", "Governing law"]
text: |
  # Mutual Non-Disclosure Agreement

  This Agreement is between Zephrine Labs Inc. and ________ (the "Manufacturer"). The parties wish to share information in order to evaluate a possible packaging supply deal (the "Purpose").

  ## Confidential information
  "Confidential Information" means non-public business or technical information that either party discloses to the other. It excludes information that the recipient already lawfully held, develops independently or lawfully receives from someone else, and information that becomes public without a breach of this Agreement.

  ## Obligations
  Each party shall use the other's Confidential Information only for the Purpose, protect it with reasonable care, and share it only with employees and advisers who need it and are bound to keep it confidential. Disclosure required by law is permitted, with prior notice where lawful.

  Each party shall return the other's materials within 15 days of a request.

  ## Term
  This Agreement takes effect when both parties have signed it. The duty of confidentiality lasts for 3 years from that date.

  ## Governing law
  This Agreement is governed by the laws of the State of Oregon.

  ## Signatures
  For Zephrine Labs Inc.: ________ Date: ________

  For the Manufacturer: ________ Date: ________
faults:
  - kind: invented-name
    find: 'and ________ (the "Manufacturer")'
    with: 'and Cartwell Packaging Solutions LLC (the "Manufacturer")'
  - kind: invented-date
    find: "lasts for 3 years from that date."
    with: "lasts for 3 years from that date, expiring at the end of 2028."
  - kind: placeholder
    find: "the State of Oregon"
    with: "the State of {{governing_state}}"
