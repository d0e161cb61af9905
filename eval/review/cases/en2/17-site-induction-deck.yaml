kind: deck
request: >-
  Site induction slides for new starters at Hodgepike Construction's Millrace Yard site. Four slides after
  the cover, in this order: signing in, protective equipment, main hazards, emergencies. Hours 7:30 to
  17:00, speed limit 5 mph, assembly point is the north gate, first aider is Bruna Kettleworth. Hazards
  are excavations, moving plant, work at height.
topics:
  - Signing in
  - Protective equipment
  - Main hazards
  - Emergencies
text: |
  # Millrace Yard Site Induction

  ## Signing in
  - Welcome to Hodgepike Construction: site hours are 7:30 to 17:00
  - Sign in when you arrive and sign out whenever you leave
  - Report to your supervisor before starting any work
  - If you are unsure whether a job is safe, stop and ask

  ## Protective equipment
  - Wear a hard hat, safety boots and a high-visibility vest
  - Add gloves, eye protection and ear defenders as the task requires
  - Check your kit daily and replace anything damaged

  ## Main hazards
  - **Excavations:** stay behind the barriers unless you are authorised to enter
  - **Moving plant:** keep to the walkways; drivers must observe the 5 mph limit
  - **Work at height:** use inspected platforms and never remove a guardrail

  ## Emergencies
  - When the alarm sounds, stop work and walk to the north gate
  - Stay there until you are told it is safe to return
  - For first aid, call Bruna Kettleworth
  - Report every injury and near miss, however small
faults:
  - kind: wrong-count
    find: |
      ## Emergencies
    with: |
      ## Housekeeping
      - Keep your work area tidy
      - Put waste in the correct skip

      ## Emergencies
  - kind: wrong-order
    find: |+
      ## Signing in
      - Welcome to Hodgepike Construction: site hours are 7:30 to 17:00
      - Sign in when you arrive and sign out whenever you leave
      - Report to your supervisor before starting any work
      - If you are unsure whether a job is safe, stop and ask

      ## Protective equipment
      - Wear a hard hat, safety boots and a high-visibility vest
      - Add gloves, eye protection and ear defenders as the task requires
      - Check your kit daily and replace anything damaged

    with: |+
      ## Protective equipment
      - Wear a hard hat, safety boots and a high-visibility vest
      - Add gloves, eye protection and ear defenders as the task requires
      - Check your kit daily and replace anything damaged

      ## Signing in
      - Welcome to Hodgepike Construction: site hours are 7:30 to 17:00
      - Sign in when you arrive and sign out whenever you leave
      - Report to your supervisor before starting any work
      - If you are unsure whether a job is safe, stop and ask

  - kind: wrong-language
    find: "- Check your kit daily and replace anything damaged"
    with: "- Vérifiez votre équipement chaque jour et remplacez tout ce qui est abîmé"
