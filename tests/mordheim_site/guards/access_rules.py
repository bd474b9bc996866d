"""Who may read and who may write at each route. A new route must be added here."""

# `player` runs the warband, and fights the battle, that an address names. `bystander` is another
# player in the campaign, and `outsider` has an account but is not a member.
NOBODY = ()
ARBITERS = ("arbiter",)
OWNER = ("player", *ARBITERS)
MEMBERS = ("bystander", *OWNER)
ACCOUNTS = ("outsider", *MEMBERS)
ANYONE = ("stranger", *ACCOUNTS)
# These are for whoever uploaded the file or made the plan, here the arbiter. Other members get 404.
PRIVATE = ("review-import", "delete-plan", "choose-campaign", "enter-plan")
PRIVATE += ("api:get_import", "api:confirm_import", "api:discard_import")

# (who may GET, who may POST): route names. NOBODY means that the method is not offered.
_PAGES = {
    (ANYONE, ANYONE): """
        login sign-up first-account reset-password join forgotten-password confirm-mail stop-mail
    """,
    (ANYONE, NOBODY): """
        calendar-feed crest service-worker shared-chronicle shared-picture shared shared-roster
    """,
    (NOBODY, ACCOUNTS): "plan-by-invitation",
    (NOBODY, ANYONE): "logout",
    (ACCOUNTS, NOBODY): "campaign-list roster-template own-record",
    (ACCOUNTS, ACCOUNTS): """
        account change-password delete-account api-tokens new-campaign campaign-import
        plans deleted-campaigns calendar mail
    """,
    (MEMBERS, NOBODY): """
        campaign-home campaign-poll campaign-members standings charts honours chronicle
        picture book night-list night digest member-record
        map scenario-list scenario battle-list battle correction
        roster roster-at timeline compare life-stories life-story graveyard
        export-roster roster-file print-roster standings-file battles-file
        reference rule rule-history rule-change export-pack injuries injury-rule
        battle-rules battle-charts attack-odds
    """,
    (MEMBERS, MEMBERS): "leave-campaign found-warband import-roster roll-rule roll-injury-rule",
    (MEMBERS, OWNER): """
        market rare-search hirelings captives new-battle before-battle companion aftermath
    """,
    (MEMBERS, ARBITERS): "pairings",
    (OWNER, OWNER): """
        hire hire-unit stash equip rename-group rename-warband dismiss disband draft undo
        share-roster battle-report edit-crest biography battle-date undo-import
    """,
    (NOBODY, OWNER): """
        take-advances make-choice commit-aftermath write-up remove-photograph night-reply
    """,
    (NOBODY, MEMBERS): "discard-import copy-to-plan",
    (ARBITERS, NOBODY): """
        choose-campaign story desk changed-dice house-rules rule-versions campaign-archive
    """,
    (ARBITERS, ARBITERS): """
        new-night edit-night time-zone notices new-season
        campaign-settings end-campaign campaign-member remove-member campaign-data
        scoring
        grant-healing-effect adjust manage-warband correct-battle correct-report correct-aftermath
        set-holders choose-map draw-map publish-map
        new-rule edit-rule try-rule publish-rule restore-rule remove-rule use-for-heroes
        short-list new-injury-table edit-injury-rule try-injury-draft review-house-rule
        briefing new-post edit-post share-chronicle delete-plan enter-plan application
        allowed import-pack adopt-rules review-import correct-start correct-deal delete-campaign
    """,
    (NOBODY, ARBITERS): """
        open-chapter close-chapter return-to-chapter reopen-campaign invite revoke-invitation
        make-reset-link revoke-reset-link send-back-aftermath draft-odds discard-rule
        injury-odds delete-post call-off-night post-news
    """,
}
# The same for the API, in which a path is named after its first operation.
_API = {
    (ANYONE, NOBODY): "openapi-json openapi-view",
    (ACCOUNTS, ACCOUNTS): "list_campaigns",
    (MEMBERS, NOBODY): """
        get_campaign list_standings list_tables get_table get_roster list_entries get_roster_at
        get_battle get_aftermath list_market list_rare_items list_hirelings
        list_rules get_rule export_pack
    """,
    (MEMBERS, MEMBERS): "list_warbands",
    (MEMBERS, OWNER): "list_battles list_captives get_companion",
    (MEMBERS, ARBITERS): "get_map list_nights get_night get_pairings",
    (OWNER, OWNER): "get_draft",
    (OWNER, NOBODY): "list_shop",
    (NOBODY, MEMBERS): "begin_import",
    (NOBODY, OWNER): """
        perform_action undo_import cancel_draft undo_entry roll_before_battle cancel_battle
        change_date undo_tap end_battle reopen_battle answer_aftermath commit_aftermath
        reply_to_night
    """,
    (ARBITERS, NOBODY): "list_house_rules",
    (ARBITERS, ARBITERS): "preview_battle_correction preview_entry_correction get_import",
    (NOBODY, ARBITERS): """
        adjust_warband send_aftermath_back confirm_battle_correction confirm_entry_correction
        change_settings allow_lists short_list_scenarios change_chapter end_campaign give_award
        change_rules set_holders call_off_night confirm_import discard_import
    """,
}

# By route name and then method, those who are let in.
RULES = {
    f"{prefix}{name}": {"GET": readers, "POST": writers}
    for prefix, routes in (("", _PAGES), ("api:", _API))
    for (readers, writers), names in routes.items()
    for name in names.split()
} | {
    "api:record_result": {"PUT": OWNER},
    # It answers 404, and is only there to be reversed.
    "api:api-root": {},
}
