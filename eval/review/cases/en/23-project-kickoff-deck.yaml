kind: deck
request: >-
  Kickoff slides for Project Lantern, moving Bexmoor Housing's paper repair requests to an online
  portal. Budget £85,000. Sponsor Anneke Thorold, project manager Jory Maddern, tenant liaison Suki
  Farrowby. Design in February, build March to May, pilot with 50 homes in June, launch in
  September. Phone requests stay. Rent payments are out of scope. Main risks are low take-up and
  messy address data.
topics: ["Goal", "Scope", "Team", "Timeline", "Risks"]
text: |
  # Project Lantern Kickoff

  ## Goal
  - Replace Bexmoor Housing's paper repair requests with an online portal
  - Make it easier for tenants to tell us what needs fixing
  - Spend less time handling forms and more time arranging the repairs themselves
  - Deliver within the budget of £85,000

  ## Scope
  - Included: designing, building and piloting the repairs portal
  - Unchanged: tenants can still request repairs by phone
  - Excluded: rent payments

  ## Team
  - Anneke Thorold, sponsor
  - Jory Maddern, project manager
  - Suki Farrowby, tenant liaison

  ## Timeline
  | When | Stage |
  |---|---|
  | February | Design |
  | March to May | Build |
  | June | Pilot with 50 homes |
  | September | Launch |

  ## Risks
  - Low take-up: involve tenants in the design and offer help during the pilot
  - Messy address data: check and clean the records before loading them

  ## Next steps
  - Agree how often the team meets and how decisions are recorded
  - Invite tenants to take part in the design work
  - Decide how the pilot homes will be chosen and how success will be judged
faults:
  - kind: missing-topic
    find: "## Risks\n- Low take-up: involve tenants in the design and offer help during the pilot\n- Messy address data: check and clean the records before loading them\n\n"
    with: ""
  - kind: placeholder
    find: "budget of £85,000"
    with: "budget of £XX,XXX"
  - kind: wrong-language
    find: "## Next steps\n- Agree how often the team meets and how decisions are recorded\n- Invite tenants to take part in the design work\n- Decide how the pilot homes will be chosen and how success will be judged\n"
    with: "## Próximos passos\n- Combinar a frequência das reuniões e como as decisões serão registadas\n- Convidar os inquilinos a participar no trabalho de conceção\n- Decidir como serão escolhidas as casas do piloto e como será avaliado o sucesso\n"
