// Generated from the server's types by `npm run types`. Do not edit.

export interface paths {
    "/api/door": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check Door
         * @description Answers 401 to a browser that is not signed in, which a refused WebSocket cannot tell.
         */
        get: operations["check_door_api_door_get"];
        put?: never;
        /** Sign In */
        post: operations["sign_in_api_door_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/door/unlock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Unlock
         * @description For ten minutes, this device may send and approve from outside.
         */
        post: operations["unlock_api_door_unlock_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send */
        post: operations["send_api_sessions__handle__messages_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/stop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop */
        post: operations["stop_api_sessions__handle__stop_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/warm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Warm */
        post: operations["warm_api_sessions__handle__warm_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/model": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Choose Model */
        put: operations["choose_model_api_sessions__handle__model_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/folder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Choose Folder */
        put: operations["choose_folder_api_sessions__handle__folder_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/items": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Older Items */
        get: operations["older_items_api_sessions__handle__items_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/content/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Content */
        get: operations["content_api_sessions__handle__content__name__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/folders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Folders */
        get: operations["folders_api_folders_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/demo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Enter Demo */
        post: operations["enter_demo_api_demo_post"];
        /** Leave Demo */
        delete: operations["leave_demo_api_demo_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/needs/{need_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Answer */
        post: operations["answer_api_needs__need_id__post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/mode": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Choose Mode */
        put: operations["choose_mode_api_sessions__handle__mode_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/allowed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke */
        delete: operations["revoke_api_sessions__handle__allowed_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/queue/{message_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Pull Back */
        delete: operations["pull_back_api_sessions__handle__queue__message_id__delete"];
        options?: never;
        head?: never;
        /** Change Queued */
        patch: operations["change_queued_api_sessions__handle__queue__message_id__patch"];
        trace?: never;
    };
    "/api/sessions/{handle}/stranded": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take Stranded */
        post: operations["take_stranded_api_sessions__handle__stranded_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/receipt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Receive Receipt */
        post: operations["receive_receipt_api_sessions__handle__receipt_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/completions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Complete */
        get: operations["complete_api_sessions__handle__completions_get"];
        put?: never;
        /** Prepare Completions */
        post: operations["prepare_completions_api_sessions__handle__completions_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/prompts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Earlier Prompts */
        get: operations["earlier_prompts_api_sessions__handle__prompts_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/uploads": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Upload File */
        post: operations["upload_file_api_sessions__handle__uploads_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/images": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Upload Image */
        post: operations["upload_image_api_sessions__handle__images_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/images/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Attached Image */
        get: operations["attached_image_api_sessions__handle__images__name__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/figures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Figures */
        get: operations["figures_api_sessions__handle__figures_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/setup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Look At Setup */
        post: operations["look_at_setup_api_sessions__handle__setup_post"];
        delete?: never;
        options?: never;
        head?: never;
        /** Change Setup */
        patch: operations["change_setup_api_sessions__handle__setup_patch"];
        trace?: never;
    };
    "/api/sessions/{handle}/launch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Launch */
        get: operations["launch_api_sessions__handle__launch_get"];
        /** Choose Launch */
        put: operations["choose_launch_api_sessions__handle__launch_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/thinking": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Choose Thinking */
        put: operations["choose_thinking_api_sessions__handle__thinking_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/thinking/next": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cycle Thinking */
        post: operations["cycle_thinking_api_sessions__handle__thinking_next_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/model/next": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cycle Model */
        post: operations["cycle_model_api_sessions__handle__model_next_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/compaction": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Compact */
        post: operations["compact_api_sessions__handle__compaction_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Cancel Retry */
        delete: operations["cancel_retry_api_sessions__handle__retry_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/extension-ui/notes/{number}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Dismiss Note */
        delete: operations["dismiss_note_api_sessions__handle__extension_ui_notes__number__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/tree": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Tree */
        get: operations["tree_api_sessions__handle__tree_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move In Tree */
        post: operations["move_in_tree_api_sessions__handle__move_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/label": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Label */
        put: operations["label_api_sessions__handle__label_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/fork": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Fork */
        post: operations["fork_api_sessions__handle__fork_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/clone": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Clone */
        post: operations["clone_api_sessions__handle__clone_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import Session
         * @description The body is the file. The session that is open stays as it is.
         */
        post: operations["import_session_api_sessions__handle__import_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/export/{ending}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Export */
        get: operations["export_api_sessions__handle__export__ending__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/around": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Items Around */
        get: operations["items_around_api_sessions__handle__around_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/after": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Items After */
        get: operations["items_after_api_sessions__handle__after_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/turns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Turns */
        get: operations["turns_api_sessions__handle__turns_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/openings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Openings */
        get: operations["openings_api_sessions__handle__openings_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/find": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find */
        get: operations["find_api_sessions__handle__find_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Search */
        get: operations["search_api_search_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Usage */
        get: operations["usage_api_usage_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/list/marks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark Sessions */
        post: operations["mark_sessions_api_list_marks_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/list/place": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Place Session */
        post: operations["place_session_api_list_place_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/list/name": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Name Session */
        post: operations["name_session_api_list_name_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/list/grouping": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Group Sessions */
        post: operations["group_sessions_api_list_grouping_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/list/folding": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Fold Project */
        post: operations["fold_project_api_list_folding_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/trash": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Trash */
        get: operations["list_trash_api_trash_get"];
        put?: never;
        /** Delete Sessions */
        post: operations["delete_sessions_api_trash_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/trash/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Restore Sessions */
        post: operations["restore_sessions_api_trash_restore_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/trash/destroy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Destroy Sessions */
        post: operations["destroy_sessions_api_trash_destroy_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/processes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Processes */
        get: operations["list_processes_api_processes_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/processes/{pid}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Stop Process */
        delete: operations["stop_process_api_processes__pid__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Look Up */
        get: operations["look_up_api_list_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/editor/text": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Editor Text */
        get: operations["editor_text_api_sessions__handle__editor_text_get"];
        /** Mirror Text */
        put: operations["mirror_text_api_sessions__handle__editor_text_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/editor/edits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take Edits */
        post: operations["take_edits_api_sessions__handle__editor_edits_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/editor/submission": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Submit Editor */
        post: operations["submit_editor_api_sessions__handle__editor_submission_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/editor/completions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Suggest */
        post: operations["suggest_api_sessions__handle__editor_completions_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/editor/completions/choice": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Apply Completion */
        post: operations["apply_completion_api_sessions__handle__editor_completions_choice_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/editor/shortcut": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Run Shortcut */
        post: operations["run_shortcut_api_sessions__handle__editor_shortcut_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/renderings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Render */
        post: operations["render_api_sessions__handle__renderings_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notifications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Notifications */
        get: operations["notifications_api_notifications_get"];
        /** Choose Details */
        put: operations["choose_details_api_notifications_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notifications/push": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Push Key */
        get: operations["push_key_api_notifications_push_get"];
        /** Subscribe */
        put: operations["subscribe_api_notifications_push_put"];
        post?: never;
        /** Unsubscribe */
        delete: operations["unsubscribe_api_notifications_push_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notifications/push/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Try Push */
        post: operations["try_push_api_notifications_push_test_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notifications/webhook": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set Webhook */
        put: operations["set_webhook_api_notifications_webhook_put"];
        post?: never;
        /** Remove Webhook */
        delete: operations["remove_webhook_api_notifications_webhook_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notifications/webhook/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Try Webhook */
        post: operations["try_webhook_api_notifications_webhook_test_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tunnel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Tunnel State */
        get: operations["tunnel_state_api_tunnel_get"];
        /** Switch Tunnel */
        put: operations["switch_tunnel_api_tunnel_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tunnel/pairing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pair Through Tunnel */
        post: operations["pair_through_tunnel_api_tunnel_pairing_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Devices */
        get: operations["list_devices_api_devices_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/devices/{device_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Sign Out */
        delete: operations["sign_out_api_devices__device_id__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/devices/pairing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pair Device
         * @description For the network's address, or else the tunnel's.
         */
        post: operations["pair_device_api_devices_pairing_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Notes */
        get: operations["list_notes_api_notes_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notes/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Export Notes */
        get: operations["export_notes_api_notes_export_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notes/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Note */
        get: operations["read_note_api_notes__key__get"];
        /** Save Note */
        put: operations["save_note_api_notes__key__put"];
        post?: never;
        /** Delete Note */
        delete: operations["delete_note_api_notes__key__delete"];
        options?: never;
        head?: never;
        /** Move Note */
        patch: operations["move_note_api_notes__key__patch"];
        trace?: never;
    };
    "/api/notes/{key}/draft": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Abandon Note */
        delete: operations["abandon_note_api_notes__key__draft_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notes/{key}/markdown": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Note As Markdown */
        get: operations["note_as_markdown_api_notes__key__markdown_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notes/{key}/screenshots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add Screenshot */
        post: operations["add_screenshot_api_notes__key__screenshots_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notes/{key}/screenshots/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Screenshot */
        get: operations["read_screenshot_api_notes__key__screenshots__name__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/rooms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Lan Rooms */
        get: operations["list_lan_rooms_api_lan_rooms_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/rooms/{room}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Lan Room */
        get: operations["read_lan_room_api_lan_rooms__room__messages_get"];
        put?: never;
        /** Send Lan Message */
        post: operations["send_lan_message_api_lan_rooms__room__messages_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/rooms/{room}/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark Lan Room Read */
        post: operations["mark_lan_room_read_api_lan_rooms__room__read_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Search Lan Messages */
        get: operations["search_lan_messages_api_lan_search_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Create Lan Group */
        post: operations["create_lan_group_api_lan_groups_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/groups/{room}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Leave Lan Group */
        delete: operations["leave_lan_group_api_lan_groups__room__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/shells": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Shells */
        get: operations["shells_api_shells_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/terminals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start Terminal */
        post: operations["start_terminal_api_terminals_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/terminals/{terminal_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** End Terminal */
        delete: operations["end_terminal_api_terminals__terminal_id__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/files/places": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** File Places */
        get: operations["file_places_api_files_places_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/files/locate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Locate File */
        get: operations["locate_file_api_files_locate_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/files/folder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Folder */
        get: operations["list_folder_api_files_folder_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/files/reference": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** File Reference */
        get: operations["file_reference_api_files_reference_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/files/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Open File */
        get: operations["open_file_api_files_file_get"];
        /** Save File */
        put: operations["save_file_api_files_file_put"];
        post?: never;
        /** Trash File */
        delete: operations["trash_file_api_files_file_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/files/copy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Save File Copy */
        post: operations["save_file_copy_api_files_copy_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/files/compare": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Compare File */
        post: operations["compare_file_api_files_compare_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/files/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Create File */
        post: operations["create_file_api_files_create_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/files/rename": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Rename File */
        post: operations["rename_file_api_files_rename_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/files/upload": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Upload To Folder */
        post: operations["upload_to_folder_api_files_upload_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/files/reveal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reveal File */
        post: operations["reveal_file_api_files_reveal_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/files/raw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download File */
        get: operations["download_file_api_files_raw_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/files/sandbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Sandboxed File */
        get: operations["sandboxed_file_api_files_sandbox_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/worktree": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Own Worktree */
        get: operations["own_worktree_api_sessions__handle__worktree_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/worktrees": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Worktrees */
        get: operations["list_worktrees_api_sessions__handle__worktrees_get"];
        put?: never;
        /** Start Worktree */
        post: operations["start_worktree_api_sessions__handle__worktrees_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/worktrees/fork": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Fork Into Worktrees */
        post: operations["fork_into_worktrees_api_sessions__handle__worktrees_fork_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/worktree/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Continue In Main */
        post: operations["continue_in_main_api_sessions__handle__worktree_leave_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/worktrees/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Worktree Work */
        get: operations["worktree_work_api_worktrees__name__get"];
        put?: never;
        post?: never;
        /** Discard Worktree */
        delete: operations["discard_worktree_api_worktrees__name__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/worktrees/{name}/diff": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Worktree Diff */
        post: operations["worktree_diff_api_worktrees__name__diff_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/worktrees/{name}/merge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Merge Worktree */
        post: operations["merge_worktree_api_worktrees__name__merge_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/transfers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lan Transfers */
        get: operations["lan_transfers_api_lan_transfers_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/uploads": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Lan Send Upload */
        post: operations["lan_send_upload_api_lan_uploads_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/files/path": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Lan Send File */
        post: operations["lan_send_file_api_lan_files_path_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/transfers/{message}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Lan Cancel Transfer */
        post: operations["lan_cancel_transfer_api_lan_transfers__message__cancel_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/transfers/{message}/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lan Download */
        get: operations["lan_download_api_lan_transfers__message__file_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/previews/{handle}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Lan Preview Session */
        post: operations["lan_preview_session_api_lan_previews__handle__post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/sessions/{key}/send": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Lan Send Session
         * @description `key` is a preview's id.
         */
        post: operations["lan_send_session_api_lan_sessions__key__send_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/sessions/{key}/items": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lan Session Items
         * @description `key` is a preview's id or a message's.
         */
        get: operations["lan_session_items_api_lan_sessions__key__items_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/sessions/{key}/content/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lan Session Content */
        get: operations["lan_session_content_api_lan_sessions__key__content__name__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/sessions/{key}/fork": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Lan Fork Session
         * @description Returns the handle of a new session in the folder `path`.
         */
        post: operations["lan_fork_session_api_lan_sessions__key__fork_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/rewind/points": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Rewind Points */
        get: operations["rewind_points_api_sessions__handle__rewind_points_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/rewind/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Rewind Preview */
        get: operations["rewind_preview_api_sessions__handle__rewind_preview_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/rewind/diff": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Rewind Diff */
        get: operations["rewind_diff_api_sessions__handle__rewind_diff_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/rewind": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Rewind */
        post: operations["rewind_api_sessions__handle__rewind_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/artifacts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Artifacts */
        get: operations["list_artifacts_api_sessions__handle__artifacts_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Review */
        get: operations["review_api_sessions__handle__review_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/review/diff": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reviewed Diff */
        post: operations["reviewed_diff_api_sessions__handle__review_diff_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/review/reverts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Revert
         * @description Returns the id that undoes it.
         */
        post: operations["revert_api_sessions__handle__review_reverts_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/review/reverts/{revert_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Undo Revert */
        delete: operations["undo_revert_api_sessions__handle__review_reverts__revert_id__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/review/staged": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Stage */
        put: operations["stage_api_sessions__handle__review_staged_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/review/commit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Commit
         * @description Returns the commit's short id.
         */
        post: operations["commit_api_sessions__handle__review_commit_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/review/comments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send Comments */
        post: operations["send_comments_api_sessions__handle__review_comments_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/handover": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hand Over */
        post: operations["hand_over_api_sessions__handle__handover_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/companion": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Companion */
        get: operations["companion_api_companion_get"];
        /** Switch Companion */
        put: operations["switch_companion_api_companion_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/elsewhere/look": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Look Elsewhere */
        post: operations["look_elsewhere_api_sessions__handle__elsewhere_look_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/elsewhere/turn": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Write Anyway */
        delete: operations["write_anyway_api_sessions__handle__elsewhere_turn_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/elsewhere/copy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Copy Session */
        post: operations["copy_session_api_sessions__handle__elsewhere_copy_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{handle}/elsewhere/split": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Split Lines */
        get: operations["split_lines_api_sessions__handle__elsewhere_split_get"];
        put?: never;
        post?: never;
        /** Accept Split */
        delete: operations["accept_split_api_sessions__handle__elsewhere_split_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/signin/providers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Providers */
        get: operations["list_providers_api_manage_signin_providers_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/signin/credentials": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign In To Provider */
        post: operations["sign_in_to_provider_api_manage_signin_credentials_post"];
        /** Sign Out Of Provider */
        delete: operations["sign_out_of_provider_api_manage_signin_credentials_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/signin/installation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Follow Installation */
        get: operations["follow_installation_api_manage_signin_installation_get"];
        put?: never;
        /** Start Installation */
        post: operations["start_installation_api_manage_signin_installation_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/models/endpoints": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Endpoints */
        get: operations["list_endpoints_api_manage_models_endpoints_get"];
        /** Save Endpoint */
        put: operations["save_endpoint_api_manage_models_endpoints_put"];
        post?: never;
        /** Remove Endpoint */
        delete: operations["remove_endpoint_api_manage_models_endpoints_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/models/complaint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Complaint About Models */
        get: operations["complaint_about_models_api_manage_models_complaint_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/models/offer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** List Endpoint Models */
        post: operations["list_endpoint_models_api_manage_models_offer_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/models/trial": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Try Model */
        post: operations["try_model_api_manage_models_trial_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/models/cycle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Look At Cycle */
        get: operations["look_at_cycle_api_manage_models_cycle_get"];
        /** Choose Cycle */
        put: operations["choose_cycle_api_manage_models_cycle_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/settings/{scope}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Pi Settings */
        get: operations["read_pi_settings_api_manage_settings__scope__get"];
        /** Replace Pi Settings */
        put: operations["replace_pi_settings_api_manage_settings__scope__put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change Pi Settings */
        patch: operations["change_pi_settings_api_manage_settings__scope__patch"];
        trace?: never;
    };
    "/api/manage/settings/{scope}/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check Pi Settings */
        post: operations["check_pi_settings_api_manage_settings__scope__check_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/settings/{scope}/instructions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Instructions */
        get: operations["list_instructions_api_manage_settings__scope__instructions_get"];
        put?: never;
        /** Create Instructions */
        post: operations["create_instructions_api_manage_settings__scope__instructions_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/trust": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Describe Trust */
        get: operations["describe_trust_api_manage_trust_get"];
        /** Decide Trust */
        put: operations["decide_trust_api_manage_trust_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/packages/glance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Packages At A Glance */
        get: operations["packages_at_a_glance_api_manage_packages_glance_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/packages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Packages */
        get: operations["list_packages_api_manage_packages_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/packages/registrations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Load Extensions */
        post: operations["load_extensions_api_manage_packages_registrations_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/packages/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check Packages */
        post: operations["check_packages_api_manage_packages_check_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/packages/store": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Search Packages */
        get: operations["search_packages_api_manage_packages_store_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/packages/install": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Install Package */
        post: operations["install_package_api_manage_packages_install_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/packages/update": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Update Packages */
        post: operations["update_packages_api_manage_packages_update_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/packages/installed/{package}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Switch Package */
        put: operations["switch_package_api_manage_packages_installed__package__put"];
        post?: never;
        /** Remove Package */
        delete: operations["remove_package_api_manage_packages_installed__package__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/packages/extensions/{extension}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Switch Extension */
        put: operations["switch_extension_api_manage_packages_extensions__extension__put"];
        post?: never;
        /** Remove Extension */
        delete: operations["remove_extension_api_manage_packages_extensions__extension__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/mcp/servers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Mcp Servers */
        get: operations["list_mcp_servers_api_manage_mcp_servers_get"];
        put?: never;
        /** Add Mcp Server */
        post: operations["add_mcp_server_api_manage_mcp_servers_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/mcp/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check Mcp Servers */
        post: operations["check_mcp_servers_api_manage_mcp_check_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/mcp/server": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove Mcp Server */
        delete: operations["remove_mcp_server_api_manage_mcp_server_delete"];
        options?: never;
        head?: never;
        /** Change Mcp Server */
        patch: operations["change_mcp_server_api_manage_mcp_server_patch"];
        trace?: never;
    };
    "/api/manage/mcp/server/secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Keep Mcp Secret */
        put: operations["keep_mcp_secret_api_manage_mcp_server_secret_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/mcp/server/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign In To Mcp */
        post: operations["sign_in_to_mcp_api_manage_mcp_server_login_post"];
        /** Sign Out Of Mcp */
        delete: operations["sign_out_of_mcp_api_manage_mcp_server_login_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/mcp/store": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Search Mcp Store */
        get: operations["search_mcp_store_api_manage_mcp_store_get"];
        put?: never;
        /** Install Mcp Server */
        post: operations["install_mcp_server_api_manage_mcp_store_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/skills/glance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Glance At Skills */
        get: operations["glance_at_skills_api_manage_skills_glance_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/skills": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Skills */
        get: operations["list_skills_api_manage_skills_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/skills/text": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Skill */
        get: operations["read_skill_api_manage_skills_text_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/skills/remove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Remove Skill */
        post: operations["remove_skill_api_manage_skills_remove_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/skills/store": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Search Skills */
        get: operations["search_skills_api_manage_skills_store_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/skills/store/text": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Store Skill */
        get: operations["read_store_skill_api_manage_skills_store_text_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/skills/offers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Fetch Skills
         * @description The job's result is the id of the offer.
         */
        post: operations["fetch_skills_api_manage_skills_offers_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/skills/offers/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Skill Offer */
        get: operations["read_skill_offer_api_manage_skills_offers__key__get"];
        put?: never;
        /** Install Skills */
        post: operations["install_skills_api_manage_skills_offers__key__post"];
        /** Drop Skill Offer */
        delete: operations["drop_skill_offer_api_manage_skills_offers__key__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/skills/offers/{key}/text": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Offered Skill */
        get: operations["read_offered_skill_api_manage_skills_offers__key__text_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/pi": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Installed Pi */
        get: operations["installed_pi_api_manage_pi_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/pi/changelog": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Pi Changelog */
        get: operations["pi_changelog_api_manage_pi_changelog_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/pi/newest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Newest Pi */
        get: operations["newest_pi_api_manage_pi_newest_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/pi/news": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Pi News */
        get: operations["pi_news_api_manage_pi_news_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/pi/upgrade": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Upgrade Pi */
        post: operations["upgrade_pi_api_manage_pi_upgrade_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/outbound/share/{handle}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Prepare Share */
        post: operations["prepare_share_api_manage_outbound_share__handle__post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/outbound/bug/{handle}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Prepare Bug Report */
        post: operations["prepare_bug_report_api_manage_outbound_bug__handle__post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/outbound/parcels/{parcel}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Preview Parcel */
        get: operations["preview_parcel_api_manage_outbound_parcels__parcel__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/outbound/parcels/{parcel}/files/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Parcel File */
        get: operations["parcel_file_api_manage_outbound_parcels__parcel__files__name__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/outbound/parcels/{parcel}/zip": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Parcel As Zip */
        post: operations["parcel_as_zip_api_manage_outbound_parcels__parcel__zip_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/outbound/parcels/{parcel}/send": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send Parcel */
        post: operations["send_parcel_api_manage_outbound_parcels__parcel__send_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/warm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Warm Steward */
        post: operations["warm_steward_api_manage_warm_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/jobs/{job_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Follow Job */
        get: operations["follow_job_api_manage_jobs__job_id__get"];
        put?: never;
        /** Answer Job */
        post: operations["answer_job_api_manage_jobs__job_id__post"];
        /** Cancel Job */
        delete: operations["cancel_job_api_manage_jobs__job_id__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/services": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Services */
        get: operations["list_services_api_manage_services_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/manage/services/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Choose Service */
        put: operations["choose_service_api_manage_services__name__put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lan Status */
        get: operations["lan_status_api_lan_status_get"];
        /** Turn Lan */
        put: operations["turn_lan_api_lan_status_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/switches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Switch Lan */
        patch: operations["switch_lan_api_lan_switches_patch"];
        trace?: never;
    };
    "/api/lan/people": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lan People */
        get: operations["lan_people_api_lan_people_get"];
        put?: never;
        /** Add Lan Address */
        post: operations["add_lan_address_api_lan_people_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/people/{person}/friendship": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Decide On Person */
        post: operations["decide_on_person_api_lan_people__person__friendship_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lan/people/{person}/favourite": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Favour Person */
        put: operations["favour_person_api_lan_people__person__favourite_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/batches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Batches */
        get: operations["batches_api_batches_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/batches/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Batch Table */
        get: operations["batch_table_api_batches__key__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/batches/{key}/results/{task}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Batch Result */
        get: operations["batch_result_api_batches__key__results__task__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/batches/{key}/results/{task}/items": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Batch Items */
        get: operations["batch_items_api_batches__key__results__task__items_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/batches/{key}/results/{task}/content/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Batch Content */
        get: operations["batch_content_api_batches__key__results__task__content__name__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/batches/{key}/results/{task}/patch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Batch Patch */
        get: operations["batch_patch_api_batches__key__results__task__patch_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/batches/{key}/results/{task}/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Batch Files
         * @description Without their hunks.
         */
        get: operations["batch_files_api_batches__key__results__task__files_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/batches/{key}/results/{task}/files/{number}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Batch Diff */
        get: operations["batch_diff_api_batches__key__results__task__files__number__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * Action
         * @description The answer to a command: what is left for the page to do.
         */
        Action: {
            /** Name */
            name: ("bug" | "changelog" | "copy" | "export" | "fork" | "hotkeys" | "import" | "login" | "logout" | "model" | "new" | "resume" | "scoped-models" | "session" | "settings" | "share" | "thinking" | "tree" | "trust") | "none";
            /**
             * Argument
             * @default
             */
            argument: string;
        };
        /** Address */
        Address: {
            /**
             * Url
             * @default
             */
            url?: string;
        };
        /** Amount */
        Amount: {
            /** Name */
            name: string;
            /** Cost */
            cost: number;
            /** Tokens */
            tokens: number;
            /** Input */
            input: number;
            /** Output */
            output: number;
            /** Cache Read */
            cache_read: number;
            /** Cache Write */
            cache_write: number;
            /** Requests */
            requests: number;
        };
        /**
         * AnswerItem
         * @description Markdown written by the model.
         */
        AnswerItem: {
            /**
             * Text
             * @default
             */
            text: string;
            /**
             * Rest
             * @default null
             */
            rest: string | null;
            /** Key */
            key: string;
            /**
             * Entry
             * @default null
             */
            entry: string | null;
            /**
             * Place
             * @default null
             */
            place: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "answer";
            /**
             * Streaming
             * @default false
             */
            streaming: boolean;
        };
        /** Answered */
        Answered: {
            /** Answer */
            answer: components["schemas"]["Approve"] | components["schemas"]["Deny"] | components["schemas"]["Choose"] | components["schemas"]["Confirm"] | components["schemas"]["Write"];
        };
        /** Approve */
        Approve: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "approve";
            /**
             * For Session
             * @default false
             */
            for_session?: boolean;
        };
        /** Argument */
        Argument: {
            /**
             * Text
             * @default
             */
            text: string;
            /**
             * Rest
             * @default null
             */
            rest: string | null;
            /** Name */
            name: string;
        };
        /** Artifact */
        Artifact: {
            /** Path */
            path: string;
            /** Label */
            label: string;
            /**
             * Tool
             * @enum {string}
             */
            tool: "write" | "edit";
            /** Exists */
            exists: boolean;
        };
        /** AuthWay */
        AuthWay: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "oauth" | "api_key";
            /** Name */
            name: string;
            /** Interactive */
            interactive: boolean;
        };
        /** BatchCheck */
        BatchCheck: {
            /** Passed */
            passed: boolean;
            /** Exit Code */
            exit_code: number | null;
            /** Output */
            output: string;
        };
        /** BatchDenial */
        BatchDenial: {
            /** Tool */
            tool: string;
            /** Reason */
            reason: string;
        };
        /** BatchResult */
        BatchResult: {
            /** Id */
            id: string;
            /**
             * Status
             * @enum {string}
             */
            status: "ok" | "failed" | "timeout";
            /** Answer */
            answer: string;
            /** Error */
            error: string;
            /** Cut */
            cut: boolean;
            /** Tokens */
            tokens: number;
            /** Seconds */
            seconds: number;
            /** Cost */
            cost: number;
            check: components["schemas"]["BatchCheck"] | null;
            /** Denied */
            denied: components["schemas"]["BatchDenial"][];
            /** Has Session */
            has_session: boolean;
            /** Has Patch */
            has_patch: boolean;
        };
        /** BatchRow */
        BatchRow: {
            /** Key */
            key: string;
            /** Id */
            id: string;
            /**
             * Status
             * @enum {string}
             */
            status: "ok" | "failed" | "timeout";
            /** Gist */
            gist: string;
            /** Denied */
            denied: number;
            /** Seconds */
            seconds: number;
            /** Cost */
            cost: number;
        };
        /** BatchSummary */
        BatchSummary: {
            /** Key */
            key: string;
            /** Name */
            name: string;
            /** Folder */
            folder: string;
            /**
             * State
             * @enum {string}
             */
            state: "running" | "done" | "stopped" | "budget" | "rate_limited";
            /** Slowed */
            slowed: boolean;
            /** Total */
            total: number;
            /** Ok */
            ok: number;
            /** Failed */
            failed: number;
            /** Timeout */
            timeout: number;
            /** Running */
            running: number;
            /** Cost */
            cost: number;
            /** Budget */
            budget: number | null;
            /** Started */
            started: number;
        };
        /** BatchTable */
        BatchTable: {
            batch: components["schemas"]["BatchSummary"];
            /** Running */
            running: string[];
            /** Rows */
            rows: components["schemas"]["BatchRow"][];
            /** Matching */
            matching: number;
            /** Start */
            start: number;
            /** Previous */
            previous: number | null;
            /** Next */
            next: number | null;
        };
        /**
         * Blob
         * @description One version of a file.
         */
        Blob: {
            /** Name */
            name: string;
            /** Mode */
            mode: string;
            /** Id */
            id: string;
        };
        /** Branched */
        Branched: {
            /** Text */
            text: string;
        };
        /** BugWanted */
        BugWanted: {
            /**
             * Hint
             * @default
             */
            hint?: string;
            /**
             * Attach
             * @default nothing
             * @enum {string}
             */
            attach?: "nothing" | "transcript" | "summary";
        };
        /**
         * Caret
         * @description The box's text, cut at the caret. An offset would count differently here and in JavaScript.
         */
        Caret: {
            /** Before */
            before: string;
            /** After */
            after: string;
        };
        /** ChangedFile */
        ChangedFile: {
            /** Name */
            name: string;
            /** Path */
            path: string;
            /** Old Path */
            old_path: string | null;
            /**
             * Status
             * @enum {string}
             */
            status: "added" | "deleted" | "modified" | "renamed";
            /**
             * Kind
             * @default text
             * @enum {string}
             */
            kind: "text" | "binary" | "huge" | "filtered" | "submodule";
            /**
             * Added
             * @default 0
             */
            added: number;
            /**
             * Removed
             * @default 0
             */
            removed: number;
            old: components["schemas"]["Blob"] | null;
            new: components["schemas"]["Blob"] | null;
            /**
             * Staged
             * @default no
             * @enum {string}
             */
            staged: "no" | "part" | "all";
        };
        /** Choice */
        Choice: {
            /** Options */
            options?: number[];
            /**
             * Text
             * @default
             */
            text?: string;
        };
        /** Choose */
        Choose: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "choose";
            /** Choices */
            choices: components["schemas"]["Choice"][];
        };
        /** ChosenCompletion */
        ChosenCompletion: {
            /** Before */
            before: string;
            /** After */
            after: string;
            /** Item */
            item: {
                [key: string]: unknown;
            };
            /** Prefix */
            prefix: string;
        };
        /** ChosenCycle */
        ChosenCycle: {
            /** Patterns */
            patterns: string[];
            /** Seen */
            seen: string[];
        };
        /** Commenting */
        Commenting: {
            /** Id */
            id: string;
            /** Comments */
            comments: components["schemas"]["LineComment"][];
        };
        /** Committing */
        Committing: {
            /** Message */
            message: string;
            /** Index */
            index: string;
        };
        /** Compaction */
        Compaction: {
            /** Instructions */
            instructions?: string | null;
        };
        /** Companion */
        Companion: {
            /** Installed */
            installed: boolean;
        };
        /** Completing */
        Completing: {
            /** Before */
            before: string;
            /** After */
            after: string;
            /**
             * Force
             * @default false
             */
            force?: boolean;
        };
        /** Completion */
        Completion: {
            /** Text */
            text: string;
            /** Label */
            label: string;
            /** Source */
            source: string;
            /**
             * Description
             * @default
             */
            description: string;
            /**
             * Origin
             * @default
             */
            origin: string;
            /** Item */
            item: {
                [key: string]: unknown;
            } | null;
        };
        /** Completions */
        Completions: {
            /**
             * Replaces
             * @default
             */
            replaces: string;
            /** Options */
            options: components["schemas"]["Completion"][];
        };
        /** Confirm */
        Confirm: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "confirm";
            /** Yes */
            yes: boolean;
        };
        /** Copied */
        Copied: {
            /** Id */
            id: string;
        };
        /**
         * CycleEntry
         * @description `matches` is None until pi has been asked.
         */
        CycleEntry: {
            /** Pattern */
            pattern: string;
            /** Matches */
            matches: string[] | null;
        };
        /**
         * DecisionItem
         * @description How an approval ended. `text` is the user's note to the model.
         */
        DecisionItem: {
            /**
             * Text
             * @default
             */
            text: string;
            /**
             * Rest
             * @default null
             */
            rest: string | null;
            /** Key */
            key: string;
            /**
             * Entry
             * @default null
             */
            entry: string | null;
            /**
             * Place
             * @default null
             */
            place: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "decision";
            /**
             * Outcome
             * @enum {string}
             */
            outcome: "approved" | "denied" | "unseen" | "cancelled";
            /** Tool */
            tool: string;
            /** Subject */
            subject: string;
            /**
             * Allowed
             * @default null
             */
            allowed: string | null;
        };
        /**
         * Deny
         * @description Denies an approval, and dismisses anything else.
         */
        Deny: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deny";
            /**
             * Note
             * @default
             */
            note?: string;
        };
        /** DeviceList */
        DeviceList: {
            /** Devices */
            devices: components["schemas"]["DeviceRow"][];
            /** Can Pair */
            can_pair: boolean;
        };
        /** DeviceRow */
        DeviceRow: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /**
             * Place
             * @enum {string}
             */
            place: "machine" | "network" | "proxy" | "tunnel";
            /** Address */
            address: string;
            /** Seen */
            seen: number;
            /** Current */
            current: boolean;
        };
        /** DiffLine */
        DiffLine: {
            /**
             * Change
             * @enum {string}
             */
            change: "same" | "added" | "removed";
            /** Old */
            old: number | null;
            /** New */
            new: number | null;
            /** Parts */
            parts: string[];
            /** Note */
            note: ("crlf" | "no_newline" | "cut") | null;
        };
        /** Edit */
        Edit: {
            /**
             * How
             * @enum {string}
             */
            how: "set" | "paste" | "typed" | "send" | "send_later" | "stop";
            /** Text */
            text: string;
        };
        /** Endpoint */
        Endpoint: {
            /** Name */
            name: string;
            /** Address */
            address: string;
            /** Api */
            api: string;
            /**
             * Key
             * @enum {string}
             */
            key: "none" | "saved" | "variable" | "command" | "signed_in";
            /** Variable */
            variable: string;
            /** Models */
            models: components["schemas"]["EndpointModel"][];
            /** Revision */
            revision: string;
        };
        /**
         * EndpointAccess
         * @description `name` is that of the saved endpoint, if there is one. Its key stays while `key` is None; "" means no key.
         */
        EndpointAccess: {
            /**
             * Name
             * @default
             */
            name?: string;
            /** Address */
            address: string;
            /** Api */
            api: string;
            /** Key */
            key?: string | null;
        };
        /**
         * EndpointDraft
         * @description `revision` is the one that the form was filled from, and None for a new endpoint.
         */
        EndpointDraft: {
            /**
             * Name
             * @default
             */
            name?: string;
            /** Address */
            address: string;
            /** Api */
            api: string;
            /** Key */
            key?: string | null;
            /** Models */
            models: components["schemas"]["EndpointModel"][];
            /** Revision */
            revision?: string | null;
        };
        /** EndpointModel */
        EndpointModel: {
            /** Id */
            id: string;
            /** Context Window */
            context_window?: number | null;
            /** Max Tokens */
            max_tokens?: number | null;
            /**
             * Reasoning
             * @default false
             */
            reasoning?: boolean;
            /**
             * Images
             * @default false
             */
            images?: boolean;
        };
        /**
         * EndpointOffer
         * @description `address` is where the models were found, which may be the typed one with `/v1`.
         */
        EndpointOffer: {
            /** Address */
            address: string;
            /** Models */
            models: components["schemas"]["EndpointModel"][];
        };
        /** Endpoints */
        Endpoints: {
            /** Path */
            path: string;
            /** Endpoints */
            endpoints: components["schemas"]["Endpoint"][];
        };
        /**
         * EntryItem
         * @description An extension's own record. It has no text, and shows only while that extension draws it.
         */
        EntryItem: {
            /**
             * Text
             * @default
             */
            text: string;
            /**
             * Rest
             * @default null
             */
            rest: string | null;
            /** Key */
            key: string;
            /**
             * Entry
             * @default null
             */
            entry: string | null;
            /**
             * Place
             * @default null
             */
            place: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "entry";
            /** Source */
            source: string;
        };
        /** Excerpt */
        Excerpt: {
            /** Items */
            items: (components["schemas"]["PromptItem"] | components["schemas"]["AnswerItem"] | components["schemas"]["ThinkingItem"] | components["schemas"]["ToolItem"] | components["schemas"]["DecisionItem"] | components["schemas"]["SummaryItem"] | components["schemas"]["ExtensionItem"] | components["schemas"]["EntryItem"] | components["schemas"]["NoticeItem"])[];
            /** Older */
            older: string | null;
            /** Newer */
            newer: string | null;
            /** Elsewhere */
            elsewhere: string | null;
            /** Target */
            target: string | null;
        };
        /** Exchange */
        Exchange: {
            /** Question */
            question: string;
            /** Answer */
            answer: string;
        };
        /** ExtensionFile */
        ExtensionFile: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Path */
            path: string;
            /**
             * Scope
             * @enum {string}
             */
            scope: "user" | "project";
            /** Enabled */
            enabled: boolean;
            /** Removal */
            removal: ("trash" | "unlist") | null;
        };
        /**
         * ExtensionItem
         * @description Markdown that an extension added to the conversation.
         */
        ExtensionItem: {
            /**
             * Text
             * @default
             */
            text: string;
            /**
             * Rest
             * @default null
             */
            rest: string | null;
            /** Key */
            key: string;
            /**
             * Entry
             * @default null
             */
            entry: string | null;
            /**
             * Place
             * @default null
             */
            place: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "extension";
            /** Source */
            source: string;
            /** Images */
            images: string[];
        };
        /** ExtensionListing */
        ExtensionListing: {
            /**
             * Packages
             * @default []
             */
            packages: components["schemas"]["InstalledPackage"][];
            /**
             * Files
             * @default []
             */
            files: components["schemas"]["ExtensionFile"][];
            /**
             * Builtins
             * @default []
             */
            builtins: components["schemas"]["ExtensionFile"][];
            /**
             * Trusted
             * @default false
             */
            trusted: boolean;
            /**
             * Withheld
             * @default false
             */
            withheld: boolean;
            /**
             * Offline
             * @default false
             */
            offline: boolean;
            /**
             * Unreadable
             * @default {}
             */
            unreadable: {
                [key: string]: string;
            };
        };
        /** ExtensionSwitch */
        ExtensionSwitch: {
            /** Enabled */
            enabled: boolean;
        };
        /** Figures */
        Figures: {
            /** Context */
            context: number | null;
            /** Window */
            window: number | null;
            /**
             * Input
             * @default 0
             */
            input: number;
            /**
             * Output
             * @default 0
             */
            output: number;
            /**
             * Cache Read
             * @default 0
             */
            cache_read: number;
            /**
             * Cache Write
             * @default 0
             */
            cache_write: number;
            /**
             * Cost
             * @default 0
             */
            cost: number;
            /**
             * Prompts
             * @default 0
             */
            prompts: number;
            /**
             * Answers
             * @default 0
             */
            answers: number;
            /**
             * Tool Results
             * @default 0
             */
            tool_results: number;
            /** Thinking */
            thinking: string | null;
            /** File */
            file: string | null;
        };
        /** FileDiff */
        FileDiff: {
            /** Path */
            path: string;
            /**
             * Kind
             * @default text
             * @enum {string}
             */
            kind: "text" | "binary" | "huge" | "filtered" | "submodule";
            /**
             * Added
             * @default 0
             */
            added: number;
            /**
             * Removed
             * @default 0
             */
            removed: number;
            /**
             * Hunks
             * @default []
             */
            hunks: components["schemas"]["Hunk"][];
        };
        /** FileEdit */
        FileEdit: {
            /** Text */
            text: string;
            /** Version */
            version: string;
            style: components["schemas"]["TextStyle"];
        };
        /** FilePlaces */
        FilePlaces: {
            /** Roots */
            roots: string[];
            /** Can Reveal */
            can_reveal: boolean;
        };
        /** FileView */
        FileView: {
            /** Path */
            path: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "code" | "markdown" | "html" | "svg" | "image" | "pdf" | "other" | "special";
            /** Size */
            size: number;
            /** Stamp */
            stamp: string;
            /** Version */
            version: string;
            /** Text */
            text: string | null;
            style: components["schemas"]["TextStyle"] | null;
            /** Read Only */
            read_only: ("too_large" | "not_utf8" | "binary" | "no_permission") | null;
        };
        /** Findings */
        Findings: {
            /** Found */
            found: components["schemas"]["Found"][];
            /** More */
            more: boolean;
        };
        /** Flag */
        Flag: {
            /** Name */
            name: string;
            /** Description */
            description: string;
            /** Extension */
            extension: string;
            /** Default */
            default: boolean | string;
        };
        /**
         * FolderView
         * @description Names alone: asking for sizes would take a system call a file.
         */
        FolderView: {
            /** Path */
            path: string;
            /** Prefix */
            prefix: string;
            /** Parent */
            parent: string | null;
            /** Stamp */
            stamp: string;
            /** Folders */
            folders: string[];
            /** Files */
            files: string[];
            /** Unusable */
            unusable: string[];
        };
        /** Folders */
        Folders: {
            /** Recent */
            recent: string[];
            /** Matches */
            matches: string[];
        };
        /** Folding */
        Folding: {
            /** Project */
            project: string;
            /** Folded */
            folded: boolean;
        };
        /** Found */
        Found: {
            /** Place */
            place: string;
            /** Key */
            key: string;
            /** Count */
            count: number;
            /** Result */
            result: boolean;
        };
        /** Grouping */
        Grouping: {
            /** Grouped */
            grouped: boolean;
        };
        /** HTTPValidationError */
        HTTPValidationError: {
            /** Detail */
            detail?: components["schemas"]["ValidationError"][];
        };
        /** Handover */
        Handover: {
            /** Command */
            command: string;
            /**
             * Shell
             * @enum {string}
             */
            shell: "posix" | "powershell";
            /** Released */
            released: boolean;
        };
        /** Hunk */
        Hunk: {
            /** Lines */
            lines: components["schemas"]["DiffLine"][];
        };
        /** Imported */
        Imported: {
            /** Id */
            id: string;
        };
        /** InstallationView */
        InstallationView: {
            /** Running */
            running: boolean;
            /** Steps */
            steps: string[];
            /** Failure */
            failure: string;
        };
        /** InstalledPackage */
        InstalledPackage: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Source */
            source: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "npm" | "git" | "local";
            /**
             * Scope
             * @enum {string}
             */
            scope: "user" | "project";
            /**
             * Version
             * @default
             */
            version: string;
            /**
             * Description
             * @default
             */
            description: string;
            /**
             * Enabled
             * @default true
             */
            enabled: boolean;
            /**
             * Switchable
             * @default true
             */
            switchable: boolean;
            /**
             * Pinned
             * @default false
             */
            pinned: boolean;
            /**
             * Missing
             * @default false
             */
            missing: boolean;
            /**
             * Replaced
             * @default false
             */
            replaced: boolean;
            /**
             * Extensions
             * @default []
             */
            extensions: components["schemas"]["ExtensionFile"][];
            /**
             * Skills
             * @default []
             */
            skills: string[];
            /**
             * Prompts
             * @default []
             */
            prompts: string[];
            /**
             * Themes
             * @default []
             */
            themes: string[];
        };
        /** InstalledPi */
        InstalledPi: {
            /** Version */
            version: string;
            /** Path */
            path: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "ours" | "npm" | "other";
            /** Tested */
            tested: string;
        };
        /** InstructionFile */
        InstructionFile: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "context" | "parent" | "system" | "append" | "template";
            /** Name */
            name: string;
            /** Path */
            path: string;
            /** Exists */
            exists: boolean;
        };
        /** ItemRequest */
        ItemRequest: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "entry" | "message" | "tool";
            /** Entry */
            entry: string;
            /**
             * Expanded
             * @default false
             */
            expanded?: boolean;
            /** Block */
            block?: number | null;
            /** Result */
            result?: string | null;
        };
        /** JobAnswer */
        JobAnswer: {
            /** Number */
            number: number;
            /** Text */
            text: string;
        };
        /** JobChoice */
        JobChoice: {
            /** Id */
            id: string;
            /** Label */
            label: string;
            /**
             * Description
             * @default
             */
            description: string;
        };
        /** JobNotice */
        JobNotice: {
            /**
             * Text
             * @default
             */
            text: string;
            /**
             * Link
             * @default
             */
            link: string;
            /**
             * Code
             * @default
             */
            code: string;
        };
        /** JobQuestion */
        JobQuestion: {
            /** Text */
            text: string;
            /**
             * Kind
             * @default text
             * @enum {string}
             */
            kind: "text" | "secret" | "choice";
            /**
             * Choices
             * @default []
             */
            choices: components["schemas"]["JobChoice"][];
            /**
             * Placeholder
             * @default
             */
            placeholder: string;
            /**
             * Number
             * @default 0
             */
            number: number;
        };
        /** JobView */
        JobView: {
            /** Id */
            id: string;
            /**
             * Version
             * @default 0
             */
            version: number;
            /**
             * State
             * @default running
             * @enum {string}
             */
            state: "running" | "done" | "failed" | "cancelled";
            /**
             * Output
             * @default
             */
            output: string;
            /**
             * Notices
             * @default []
             */
            notices: components["schemas"]["JobNotice"][];
            question: components["schemas"]["JobQuestion"] | null;
            /** Result */
            result: unknown;
            problem: components["schemas"]["Problem"] | null;
        };
        /** LanAddress */
        LanAddress: {
            /** Address */
            address: string;
        };
        /** LanAttachment */
        LanAttachment: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "file" | "session";
            /** Name */
            name: string;
            /** Size */
            size: number;
            /** Sha256 */
            sha256: string;
        };
        /** LanDecision */
        LanDecision: {
            /**
             * Action
             * @enum {string}
             */
            action: "ask" | "accept" | "remove" | "block" | "unblock";
        };
        /** LanDraft */
        LanDraft: {
            /** Text */
            text: string;
            /** Id */
            id?: string | null;
        };
        /** LanFavourite */
        LanFavourite: {
            /** Favourite */
            favourite: boolean;
        };
        /** LanGroup */
        LanGroup: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Members */
            members: components["schemas"]["LanMember"][];
            /** Left */
            left: boolean;
        };
        /** LanGroupDraft */
        LanGroupDraft: {
            /** Name */
            name: string;
            /** Members */
            members: string[];
        };
        /** LanHistory */
        LanHistory: {
            /** Messages */
            messages: components["schemas"]["LanMessage"][];
            /** Before */
            before: number | null;
        };
        /** LanMe */
        LanMe: {
            /** Id */
            id: string;
            /** Name */
            name: string;
        };
        /** LanMember */
        LanMember: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Me */
            me: boolean;
            /** Friend */
            friend: boolean;
            /** Left */
            left: boolean;
        };
        /** LanMessage */
        LanMessage: {
            /** Id */
            id: string;
            /** Place */
            place: number;
            /** Room */
            room: string;
            /** Author */
            author: string;
            /** Author Name */
            author_name: string;
            /** Mine */
            mine: boolean;
            /** By Agent */
            by_agent: boolean;
            /** Text */
            text: string;
            /** At */
            at: number;
            attachment: components["schemas"]["LanAttachment"] | null;
            /** Event */
            event: ("created" | "left") | null;
            /** State */
            state: ("waiting" | "delivered" | "undelivered") | null;
            /** Receipts */
            receipts: components["schemas"]["LanReceipt"][];
        };
        /** LanPerson */
        LanPerson: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /**
             * Standing
             * @enum {string}
             */
            standing: "stranger" | "asked" | "asking" | "friend" | "blocked";
            /** Online */
            online: boolean;
            /** Favourite */
            favourite: boolean;
            /** Address */
            address: string | null;
            /** Code */
            code: string;
            /** Namesake */
            namesake: boolean;
        };
        /** LanPower */
        LanPower: {
            /** On */
            on: boolean;
            /** Port */
            port?: number | null;
            /** Name */
            name?: string | null;
        };
        /** LanProgress */
        LanProgress: {
            /** Person */
            person: string;
            /**
             * State
             * @enum {string}
             */
            state: "waiting" | "moving" | "paused" | "no_space" | "done" | "cancelled" | "corrupt" | "gone";
            /** Moved */
            moved: number;
        };
        /** LanReading */
        LanReading: {
            /** Through */
            through?: number | null;
        };
        /** LanReceipt */
        LanReceipt: {
            /** Person */
            person: string;
            /** Name */
            name: string;
            /**
             * State
             * @enum {string}
             */
            state: "waiting" | "delivered" | "undelivered";
        };
        /** LanRoom */
        LanRoom: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            group: components["schemas"]["LanGroup"] | null;
            /** Writable */
            writable: boolean;
            /** Unread */
            unread: number;
            last: components["schemas"]["LanMessage"] | null;
        };
        /**
         * LanSessionPreview
         * @description A copy of a session's current branch as it stood. Exactly this is sent.
         */
        LanSessionPreview: {
            /** Id */
            id: string;
            /** Title */
            title: string;
            /** Folder */
            folder: string;
            /** Size */
            size: number;
            /** Prompts */
            prompts: number;
            /** Tool Calls */
            tool_calls: number;
            /** Images */
            images: number;
            /** Files */
            files: string[];
        };
        /** LanStatus */
        LanStatus: {
            /** On */
            on: boolean;
            me: components["schemas"]["LanMe"] | null;
            /** Name */
            name: string;
            /** Port */
            port: number;
            /** Addresses */
            addresses: string[];
            switches: components["schemas"]["LanSwitches"];
            problem: components["schemas"]["Problem"] | null;
        };
        /** LanSwitches */
        LanSwitches: {
            /**
             * Invisible
             * @default false
             */
            invisible: boolean;
            /**
             * Pause Files
             * @default false
             */
            pause_files: boolean;
            /**
             * Quiet
             * @default false
             */
            quiet: boolean;
        };
        /**
         * LanSwitching
         * @description What is left out stays.
         */
        LanSwitching: {
            /** Invisible */
            invisible?: boolean | null;
            /** Pause Files */
            pause_files?: boolean | null;
            /** Quiet */
            quiet?: boolean | null;
        };
        /** LanTransfer */
        LanTransfer: {
            /** Message */
            message: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "file" | "session";
            /** Incoming */
            incoming: boolean;
            /** Name */
            name: string;
            /** Size */
            size: number;
            /**
             * State
             * @enum {string}
             */
            state: "waiting" | "moving" | "paused" | "no_space" | "done" | "cancelled" | "corrupt" | "gone";
            /** Moved */
            moved: number;
            /** People */
            people: components["schemas"]["LanProgress"][];
            /** Path */
            path: string | null;
            /** Image */
            image: boolean;
        };
        /**
         * Launch
         * @description What this session's pi is started with. Model and thinking level are not here, as pi's file keeps those.
         */
        Launch: {
            /** Extensions */
            extensions?: string[];
            /** Skills */
            skills?: string[];
            /**
             * Appended Prompt
             * @default
             */
            appended_prompt?: string;
            /**
             * No Extensions
             * @default false
             */
            no_extensions?: boolean;
            /**
             * No Context Files
             * @default false
             */
            no_context_files?: boolean;
            /**
             * No Mcp
             * @default false
             */
            no_mcp?: boolean;
            /**
             * Offline
             * @default false
             */
            offline?: boolean;
            /** Flags */
            flags?: {
                [key: string]: boolean | string;
            };
        };
        /** LineComment */
        LineComment: {
            /** Path */
            path: string;
            /** Line */
            line: number;
            /** Removed */
            removed: boolean;
            /** Code */
            code: string;
            /** Text */
            text: string;
        };
        /** LineOfTurns */
        LineOfTurns: {
            /** Place */
            place: string;
            /** Current */
            current: boolean;
            /** Said */
            said: components["schemas"]["Said"][];
            /** Earlier */
            earlier: number;
        };
        /** ListName */
        ListName: {
            /** Id */
            id: string;
            /** Name */
            name: string;
        };
        /**
         * ListedFile
         * @description FastAPI warns of a body whose model is built late.
         */
        ListedFile: {
            /** Name */
            name: string;
            /** Path */
            path: string;
            /** Old Path */
            old_path?: string | null;
            /**
             * Status
             * @enum {string}
             */
            status: "added" | "deleted" | "modified" | "renamed";
            /**
             * Kind
             * @default text
             * @enum {string}
             */
            kind?: "text" | "binary" | "huge" | "filtered" | "submodule";
            /**
             * Added
             * @default 0
             */
            added?: number;
            /**
             * Removed
             * @default 0
             */
            removed?: number;
            old?: components["schemas"]["Blob"] | null;
            new?: components["schemas"]["Blob"] | null;
            /**
             * Staged
             * @default no
             * @enum {string}
             */
            staged?: "no" | "part" | "all";
        };
        /** Loadable */
        Loadable: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "extensions" | "packages" | "mcp" | "settings" | "skills" | "prompts" | "themes" | "system";
            /** Names */
            names: string[];
            /** More */
            more: number;
        };
        /** Located */
        Located: {
            /** Path */
            path: string;
            /** Folder */
            folder: boolean;
            /** Line */
            line: number | null;
        };
        /** MarkdownRequest */
        MarkdownRequest: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "markdown";
            /**
             * Type
             * @enum {string}
             */
            type: "user" | "assistant" | "assistant-thinking" | "custom" | "summary";
            /** Text */
            text: string;
            /**
             * Streaming
             * @default false
             */
            streaming?: boolean;
            /** Entry */
            entry?: string | null;
        };
        /** Marking */
        Marking: {
            /** Ids */
            ids: string[];
            /** Pinned */
            pinned?: boolean | null;
            /** Archived */
            archived?: boolean | null;
            /** Unread */
            unread?: boolean | null;
            /** Awake */
            awake?: boolean | null;
        };
        /** McpChange */
        McpChange: {
            /** Enabled */
            enabled?: boolean | null;
            /** Exposure */
            exposure?: ("codemode" | "deferred" | "direct" | "hidden") | null;
            /**
             * Here
             * @default false
             */
            here?: boolean;
        };
        /** McpField */
        McpField: {
            /** Key */
            key: string;
            /** Label */
            label: string;
            /** Description */
            description: string;
            /** Required */
            required: boolean;
            /** Secret */
            secret: boolean;
            /** Default */
            default: string;
            /** Placeholder */
            placeholder: string;
            /** Choices */
            choices: string[];
        };
        /** McpForm */
        McpForm: {
            /** Name */
            name: string;
            /**
             * Scope
             * @default global
             * @enum {string}
             */
            scope?: "global" | "project";
            /**
             * Exposure
             * @default codemode
             * @enum {string}
             */
            exposure?: "codemode" | "deferred" | "direct" | "hidden";
            /** Target */
            target: string;
            /**
             * Pairs
             * @default []
             */
            pairs?: components["schemas"]["McpPair"][];
            /**
             * Description
             * @default
             */
            description?: string;
        };
        /** McpInstall */
        McpInstall: {
            /** Name */
            name: string;
            /**
             * Scope
             * @default global
             * @enum {string}
             */
            scope?: "global" | "project";
            /**
             * Exposure
             * @default codemode
             * @enum {string}
             */
            exposure?: "codemode" | "deferred" | "direct" | "hidden";
            /** Listing */
            listing: string;
            /** Version */
            version: string;
            /** Way */
            way: number;
            /** Values */
            values?: {
                [key: string]: string;
            };
        };
        /** McpOffer */
        McpOffer: {
            /** Name */
            name: string;
            /** Title */
            title: string;
            /** Short Name */
            short_name: string;
            /** Description */
            description: string;
            /** Version */
            version: string;
            /** Link */
            link: string;
            /** Deprecated */
            deprecated: boolean;
            /** Ways */
            ways: components["schemas"]["McpWay"][];
        };
        /** McpOffers */
        McpOffers: {
            /** Items */
            items: components["schemas"]["McpOffer"][];
            /** Next */
            next: string | null;
        };
        /**
         * McpPair
         * @description An environment variable or a header.
         */
        McpPair: {
            /** Name */
            name: string;
            /**
             * Value
             * @default
             */
            value?: string;
            /**
             * Secret
             * @default false
             */
            secret?: boolean;
        };
        /** McpSecret */
        McpSecret: {
            /** Variable */
            variable: string;
            /** Value */
            value: string;
        };
        /** McpServer */
        McpServer: {
            /** Name */
            name: string;
            /**
             * Scope
             * @enum {string}
             */
            scope: "global" | "project";
            /** File */
            file: string;
            /** Target */
            target: string;
            /** Description */
            description: string;
            /** Enabled */
            enabled: boolean;
            /** Overridden */
            overridden: boolean;
            /** Exposure */
            exposure: string;
            /**
             * State
             * @enum {string}
             */
            state: "unchecked" | "connected" | "needs_auth" | "failed" | "disabled" | "untrusted" | "replaced" | "invalid";
            /** Error */
            error: string;
            /** Tools */
            tools: string[];
            /** Sets */
            sets: string[];
            /** Variables */
            variables: components["schemas"]["McpVariable"][];
            /** Oauth */
            oauth: boolean;
            /** Signed In */
            signed_in: boolean;
            /** Provider */
            provider: string;
        };
        /** McpServers */
        McpServers: {
            /** Servers */
            servers: components["schemas"]["McpServer"][];
            /** Trusted */
            trusted: boolean;
            /** Problems */
            problems: string[];
        };
        /** McpSignIn */
        McpSignIn: {
            /** Question */
            question: string;
        };
        /** McpVariable */
        McpVariable: {
            /** Name */
            name: string;
            /**
             * Source
             * @enum {string}
             */
            source: "environment" | "kept" | "missing";
        };
        /** McpWay */
        McpWay: {
            /** Kind */
            kind: string;
            /**
             * Target
             * @default
             */
            target: string;
            /** Fields */
            fields: components["schemas"]["McpField"][];
            /** Obstacle */
            obstacle: ("kind" | "transport" | "secret" | "malformed") | null;
        };
        /** Merged */
        Merged: {
            /** Files */
            files: number;
            /** Commits */
            commits: number;
            /** Commits Left */
            commits_left: number;
            /** Kept */
            kept: string[];
        };
        /** Mirror */
        Mirror: {
            /** Before */
            before: string;
            /** After */
            after: string;
            /**
             * Plain
             * @default true
             */
            plain?: boolean;
        };
        /**
         * Miss
         * @description Why the last notification did not arrive.
         */
        Miss: {
            /** At */
            at: number;
            /** Reason */
            reason: string;
        };
        /**
         * ModelCycle
         * @description Models are written `provider/id`.
         */
        ModelCycle: {
            /** Entries */
            entries: components["schemas"]["CycleEntry"][];
            /** Available */
            available: string[] | null;
        };
        /**
         * NestedCall
         * @description A call that a tool made. pi keeps no output of these.
         */
        NestedCall: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /**
             * Subject
             * @default
             */
            subject: string;
            /**
             * Status
             * @default running
             * @enum {string}
             */
            status: "running" | "done" | "failed" | "unfinished";
            /**
             * Milliseconds
             * @default null
             */
            milliseconds: number | null;
            /**
             * Error
             * @default
             */
            error: string;
        };
        /** NewInstructionFile */
        NewInstructionFile: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "context" | "system" | "append" | "template";
            /**
             * Name
             * @default
             */
            name?: string;
        };
        /** NewMessage */
        NewMessage: {
            /** Id */
            id: string;
            /** Text */
            text: string;
            /** Images */
            images?: string[];
            /**
             * Later
             * @default false
             */
            later?: boolean;
            /**
             * Anyway
             * @default false
             */
            anyway?: boolean;
        };
        /** NewTerminal */
        NewTerminal: {
            /** Folder */
            folder: string;
            /** Shell */
            shell?: string | null;
            /**
             * Columns
             * @default 80
             */
            columns?: number;
            /**
             * Rows
             * @default 24
             */
            rows?: number;
        };
        /** NewestPi */
        NewestPi: {
            /** Version */
            version: string;
            /** Newer */
            newer: boolean;
            /** Untested */
            untested: boolean;
        };
        /** Note */
        Note: {
            content: components["schemas"]["NoteContent-Output"];
            /**
             * Created
             * @default 0
             */
            created: number;
            /**
             * Archived
             * @default false
             */
            archived: boolean;
            /**
             * Trashed
             * @default false
             */
            trashed: boolean;
        };
        /** NoteContent */
        "NoteContent-Input": {
            /**
             * Kind
             * @default idea
             * @enum {string}
             */
            kind?: "bug" | "change" | "idea" | "chore";
            /**
             * Title
             * @default
             */
            title?: string;
            /** Fields */
            fields?: {
                [key: string]: string;
            };
            /** Screenshots */
            screenshots?: string[];
        };
        /** NoteContent */
        "NoteContent-Output": {
            /**
             * Kind
             * @default idea
             * @enum {string}
             */
            kind: "bug" | "change" | "idea" | "chore";
            /**
             * Title
             * @default
             */
            title: string;
            /** Fields */
            fields: {
                [key: string]: string;
            };
            /** Screenshots */
            screenshots: string[];
        };
        /** NoteEdit */
        NoteEdit: {
            content: components["schemas"]["NoteContent-Input"];
            base?: components["schemas"]["NoteContent-Input"] | null;
        };
        /** NoteList */
        NoteList: {
            /** Rows */
            rows: components["schemas"]["NoteRow"][];
            /** Matches */
            matches: number;
            /** Counts */
            counts: {
                [key: string]: number;
            };
            /** Forms */
            forms: {
                [key: string]: ("steps" | "expected" | "actual" | "now" | "wanted" | "problem" | "proposal" | "tasks" | "done" | "text")[];
            };
        };
        /** NoteMove */
        NoteMove: {
            /** Archived */
            archived?: boolean | null;
            /** Trashed */
            trashed?: boolean | null;
        };
        /** NoteRow */
        NoteRow: {
            /** Id */
            id: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "bug" | "change" | "idea" | "chore";
            /** Title */
            title: string;
            /** Excerpt */
            excerpt: string;
            /** Screenshots */
            screenshots: number;
            /** Created */
            created: number;
        };
        /** NoteSaved */
        NoteSaved: {
            /** Merged */
            merged: boolean;
        };
        /** NoteText */
        NoteText: {
            /** Markdown */
            markdown: string;
            /** Screenshots */
            screenshots: string[];
        };
        /** NoticeItem */
        NoticeItem: {
            /**
             * Text
             * @default
             */
            text: string;
            /**
             * Rest
             * @default null
             */
            rest: string | null;
            /** Key */
            key: string;
            /**
             * Entry
             * @default null
             */
            entry: string | null;
            /**
             * Place
             * @default null
             */
            place: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "notice";
            /**
             * Code
             * @enum {string}
             */
            code: "aborted" | "failed" | "length" | "cut_off" | "model" | "thinking_level" | "label" | "renamed" | "context_edit" | "unknown" | "unreadable" | "broken_link" | "extension_said" | "not_compacted" | "extension_failed";
            /**
             * Cause
             * @default null
             */
            cause: ("bad_key" | "no_credit" | "rate_limit" | "overloaded" | "context_full" | "no_network" | "interrupted" | "unknown_model" | "forbidden" | "broken_history" | "output_limit" | "missing_command" | "missing_file" | "permission" | "timeout" | "stopped" | "disk_full" | "unreachable" | "edit_mismatch" | "bad_call") | null;
        };
        /** Notifications */
        Notifications: {
            /** Details */
            details: boolean;
            /** Endpoint */
            endpoint: string;
            push_miss: components["schemas"]["Miss"] | null;
            /** Webhook */
            webhook: string;
            /**
             * Format
             * @enum {string}
             */
            format: "ntfy" | "json";
            webhook_miss: components["schemas"]["Miss"] | null;
        };
        /** OfferedSkill */
        OfferedSkill: {
            /** Name */
            name: string;
            /** Description */
            description: string;
            /** Usable */
            usable: boolean;
            /** Warnings */
            warnings: string[];
            /** Files */
            files: string[];
            /** Left Out */
            left_out: string[];
            /**
             * Taken
             * @default []
             */
            taken: ("user" | "project")[];
        };
        /** Opening */
        Opening: {
            /** Place */
            place: string;
            /** Text */
            text: string;
        };
        /** Outline */
        Outline: {
            /**
             * Total
             * @default 0
             */
            total: number;
            /**
             * Start
             * @default 0
             */
            start: number;
            /** Rows */
            rows: components["schemas"]["TreeRow"][];
            /**
             * Focus
             * @default 0
             */
            focus: number;
        };
        /** OutsideService */
        OutsideService: {
            /** Name */
            name: string;
            /** Url */
            url: string;
            /** Fallback */
            fallback: string;
        };
        /** PackageOffer */
        PackageOffer: {
            /** Name */
            name: string;
            /** Version */
            version: string;
            /** Description */
            description: string;
            /** Publisher */
            publisher: string;
            /** Downloads */
            downloads: number | null;
            /** Link */
            link: string | null;
        };
        /** PackageOffers */
        PackageOffers: {
            /** Items */
            items: components["schemas"]["PackageOffer"][];
            /** Next */
            next: string | null;
        };
        /** PackageToInstall */
        PackageToInstall: {
            /** Source */
            source: string;
            /**
             * Scope
             * @default user
             * @enum {string}
             */
            scope?: "user" | "project";
        };
        /** PackageToUpdate */
        PackageToUpdate: {
            /** Id */
            id: string | null;
        };
        /** Page */
        Page: {
            /** Items */
            items: (components["schemas"]["PromptItem"] | components["schemas"]["AnswerItem"] | components["schemas"]["ThinkingItem"] | components["schemas"]["ToolItem"] | components["schemas"]["DecisionItem"] | components["schemas"]["SummaryItem"] | components["schemas"]["ExtensionItem"] | components["schemas"]["EntryItem"] | components["schemas"]["NoticeItem"])[];
            /** Older */
            older: string | null;
        };
        /** Pairing */
        Pairing: {
            /** Link */
            link: string;
            /** Qr */
            qr: string;
            /** Seconds */
            seconds: number;
        };
        /** ParcelFile */
        ParcelFile: {
            /** Name */
            name: string;
            /** Size */
            size: number;
            /** Text */
            text: string;
            /** Cut */
            cut: boolean;
            /** Decoded */
            decoded: boolean;
        };
        /** ParcelView */
        ParcelView: {
            /** Id */
            id: string;
            /**
             * Way
             * @enum {string}
             */
            way: "radius" | "gist" | "bug";
            /** Address */
            address: string;
            /** Signed In */
            signed_in: boolean;
            /** Files */
            files: components["schemas"]["ParcelFile"][];
        };
        /** PiRelease */
        PiRelease: {
            /** Version */
            version: string;
            /** Date */
            date: string;
            /** Notes */
            notes: string;
        };
        /** PiReleases */
        PiReleases: {
            /** Releases */
            releases: components["schemas"]["PiRelease"][];
            /** More */
            more: boolean;
        };
        /** PickedFolder */
        PickedFolder: {
            /** Path */
            path: string;
        };
        /** PickedMode */
        PickedMode: {
            /**
             * Mode
             * @enum {string}
             */
            mode: "read-only" | "ask" | "risky" | "auto";
        };
        /** PickedModel */
        PickedModel: {
            /** Provider */
            provider: string;
            /** Id */
            id: string;
        };
        /** PickedThinking */
        PickedThinking: {
            /**
             * Level
             * @enum {string}
             */
            level: "off" | "minimal" | "low" | "medium" | "high" | "xhigh" | "max";
        };
        /** Placing */
        Placing: {
            /** Id */
            id: string;
            /** Target */
            target: string;
            /** After */
            after: boolean;
        };
        /** PressedShortcut */
        PressedShortcut: {
            /** Key */
            key: string;
            draft?: components["schemas"]["Mirror"] | null;
        };
        /**
         * Problem
         * @description The page words `code` in the reader's language, around `subject`, and shows `detail` as it is.
         */
        Problem: {
            /**
             * Code
             * @enum {string}
             */
            code: "no_path" | "too_large" | "too_many" | "bad_file" | "bad_request" | "file_failed" | "exists" | "changed_meanwhile" | "gone" | "bad_package_source" | "unclear_package_source" | "no_npm_search" | "packages_untrusted" | "lan_no_file" | "lan_no_room" | "lan_too_many_files" | "no_git" | "lan_elsewhere" | "lan_too_long" | "lan_empty" | "lan_not_friend" | "lan_outbox_full" | "lan_no_group" | "lan_left" | "lan_alone" | "lan_group_name" | "lan_group_size" | "lan_many_groups" | "lan_off" | "lan_port_taken" | "lan_cannot_listen" | "lan_bad_address" | "lan_own_address" | "lan_unreachable" | "lan_no_person" | "lan_ambiguous" | "lan_no_request" | "lan_blocked" | "bad_setting" | "pi_failed" | "no_answer" | "odd_answer" | "locked" | "closed" | "wrong_passphrase" | "slow_down" | "unreachable" | "no_repository" | "git_failed" | "no_identity" | "mcp_bad_name" | "mcp_bad_pair" | "mcp_bad_command" | "mcp_secret_inline" | "mcp_field_needed" | "mcp_not_loaded" | "mcp_too_slow" | "no_snapshot" | "upgrading" | "not_upgradable" | "upgrade_failed" | "nothing_to_share" | "no_radius" | "no_gh" | "no_parcel" | "not_delivered" | "skill_source" | "skill_no_folder" | "skill_no_repository" | "skill_none" | "skill_too_many_files" | "skill_exists" | "skill_in_place" | "skill_offer_gone" | "batch_gone" | "batch_outside" | "bad_endpoint_address" | "bad_endpoint_key" | "bad_endpoint_name" | "built_in_provider" | "endpoint_bound" | "endpoint_moved" | "endpoint_refused" | "endpoint_signed_in" | "no_endpoint_models" | "no_endpoint_variable" | "no_model_list" | "model_failed" | "unmerged" | "conflict" | "no_session" | "unreadable_file" | "no_folder" | "folder_gone" | "folder_fixed" | "no_pi" | "pi_exited" | "broken_extension" | "extension_crashed" | "python_extension" | "no_model" | "refused" | "held" | "watched" | "in_terminal" | "mid_turn" | "trust_first" | "answered" | "not_saved" | "busy" | "folder_busy" | "unstored" | "no_entry" | "no_addition" | "vetoed";
            /**
             * Subject
             * @default
             */
            subject: string;
            /**
             * Detail
             * @default
             */
            detail: string;
        };
        /** ProcessRow */
        ProcessRow: {
            /** Pid */
            pid: number;
            /** Session */
            session: string | null;
            /** Title */
            title: string;
            /** Folder */
            folder: string;
            /**
             * State
             * @enum {string}
             */
            state: "running" | "waiting" | "background" | "idle";
            /** Awake */
            awake: boolean;
            /** Memory */
            memory: number;
            /** Idle Seconds */
            idle_seconds: number;
        };
        /** ProcessTable */
        ProcessTable: {
            /** Rows */
            rows: components["schemas"]["ProcessRow"][];
            /** Memory */
            memory: number;
            /** Memory Cap */
            memory_cap: number;
            /** Idle Seconds */
            idle_seconds: number;
        };
        /** ProjectTrust */
        ProjectTrust: {
            /** Folder */
            folder: string;
            /** Parent */
            parent: string | null;
            /** Trusted */
            trusted: boolean | null;
            /**
             * Reason
             * @enum {string}
             */
            reason: "saved" | "session" | "default" | "nothing" | "undecided";
            /** Saved For */
            saved_for: string | null;
            /** Loads */
            loads: components["schemas"]["Loadable"][];
        };
        /** PromptItem */
        PromptItem: {
            /**
             * Text
             * @default
             */
            text: string;
            /**
             * Rest
             * @default null
             */
            rest: string | null;
            /** Key */
            key: string;
            /**
             * Entry
             * @default null
             */
            entry: string | null;
            /**
             * Place
             * @default null
             */
            place: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "prompt";
            /** Images */
            images: string[];
            /** @default null */
            skill: components["schemas"]["Skill"] | null;
        };
        /** ProviderList */
        ProviderList: {
            /** Providers */
            providers: components["schemas"]["ProviderRow"][];
            /** Warnings */
            warnings: string[];
        };
        /** ProviderLogin */
        ProviderLogin: {
            /** Provider */
            provider: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "oauth" | "api_key";
        };
        /** ProviderRow */
        ProviderRow: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Ways */
            ways: components["schemas"]["AuthWay"][];
            /** Subscription */
            subscription: boolean;
            /**
             * State
             * @enum {string}
             */
            state: "none" | "oauth" | "api_key" | "unresolved" | "environment" | "configuration";
            /** Stored */
            stored: boolean;
            /** Source */
            source: string;
            /** Models */
            models: number;
        };
        /** PushKey */
        PushKey: {
            /** Key */
            key: string;
        };
        /** PushSecrets */
        PushSecrets: {
            /** P256Dh */
            p256dh: string;
            /** Auth */
            auth: string;
        };
        /** QueueChange */
        QueueChange: {
            /** Text */
            text?: string | null;
            /** Later */
            later?: boolean | null;
            /**
             * Step
             * @default 0
             */
            step?: number;
        };
        /** Receipt */
        Receipt: {
            /**
             * Ids
             * @default []
             */
            ids?: string[];
        };
        /** Registrations */
        Registrations: {
            /** Path */
            path: string;
            /**
             * Tools
             * @default []
             */
            tools: string[];
            /**
             * Commands
             * @default []
             */
            commands: string[];
            /**
             * Events
             * @default []
             */
            events: string[];
            /**
             * Flags
             * @default []
             */
            flags: string[];
            /**
             * Shortcuts
             * @default []
             */
            shortcuts: string[];
            /**
             * Providers
             * @default []
             */
            providers: string[];
            /**
             * Errors
             * @default []
             */
            errors: string[];
            /**
             * Warnings
             * @default []
             */
            warnings: string[];
        };
        /**
         * Rendered
         * @description With neither `lines` nor `markdown`, the item stays as it is.
         */
        Rendered: {
            /** Lines */
            lines: components["schemas"]["Run"][][] | null;
            /** Markdown */
            markdown: string | null;
            /**
             * Cut
             * @default false
             */
            cut: boolean;
            /**
             * Data
             * @default
             */
            data: string;
        };
        /** RenderingRequests */
        RenderingRequests: {
            /** Columns */
            columns: number;
            /** Requests */
            requests: (components["schemas"]["ItemRequest"] | components["schemas"]["MarkdownRequest"])[];
        };
        /** Returned */
        Returned: {
            /** Text */
            text: string;
            /** Images */
            images: string[];
            /** Ids */
            ids: string[];
        };
        /** Reverting */
        Reverting: {
            /** Head */
            head: boolean;
            /** Path */
            path: string;
            old: components["schemas"]["Blob"] | null;
            new: components["schemas"]["Blob"] | null;
            /** Hunk */
            hunk?: number | null;
        };
        /** Review */
        Review: {
            /** Root */
            root: string;
            /** Turns */
            turns: components["schemas"]["ReviewedTurn"][];
            /** Files */
            files: components["schemas"]["ChangedFile"][];
            /**
             * More
             * @default 0
             */
            more: number;
            /** Note */
            note: ("no_turn" | "no_snapshot" | "partial" | "late") | null;
            /**
             * Staged
             * @default 0
             */
            staged: number;
            /** Index */
            index: string | null;
        };
        /**
         * ReviewedFile
         * @description A file as a `Review` listed it.
         */
        ReviewedFile: {
            /** Head */
            head: boolean;
            /** Path */
            path: string;
            old: components["schemas"]["Blob"] | null;
            new: components["schemas"]["Blob"] | null;
        };
        /** ReviewedTurn */
        ReviewedTurn: {
            /** Place */
            place: string;
            /** Prompt */
            prompt: string;
        };
        /** RewindFile */
        RewindFile: {
            /** Path */
            path: string;
            /**
             * Effect
             * @enum {string}
             */
            effect: "restored" | "recreated" | "deleted";
            /** Old */
            old: string | null;
            /** New */
            new: string | null;
        };
        /** RewindOrder */
        RewindOrder: {
            /** To */
            to: string;
            /** Seen */
            seen: string;
            /**
             * Conversation
             * @default false
             */
            conversation?: boolean;
        };
        /** RewindPoint */
        RewindPoint: {
            /** Place */
            place: string;
            /** Prompt */
            prompt: string;
            /** Lack */
            lack: ("unseen" | "expired" | "elsewhere" | "home" | "too_many" | "too_large" | "no_git" | "failed") | null;
        };
        /** RewindPoints */
        RewindPoints: {
            /** Turns */
            turns: components["schemas"]["RewindPoint"][];
            /** Can Undo */
            can_undo: boolean;
        };
        /** RewindPreview */
        RewindPreview: {
            /**
             * Prompt
             * @default
             */
            prompt: string;
            /** Lack */
            lack: ("unseen" | "expired" | "elsewhere" | "home" | "too_many" | "too_large" | "no_git" | "failed") | null;
            /**
             * Exact
             * @default true
             */
            exact: boolean;
            /**
             * Seen
             * @default
             */
            seen: string;
            /** Files */
            files: components["schemas"]["RewindFile"][];
            /**
             * Total
             * @default 0
             */
            total: number;
            /** Spared */
            spared: string[];
            /**
             * Has Conversation
             * @default false
             */
            has_conversation: boolean;
        };
        /** Run */
        Run: {
            /** Text */
            text: string;
            /** Fg */
            fg?: string;
            /** Bg */
            bg?: string;
            /** Styles */
            styles?: ("bold" | "dim" | "italic" | "underline" | "inverse" | "strike")[];
            /** Link */
            link?: string;
            /** Cells */
            cells?: number;
            /**
             * Shape
             * @enum {string}
             */
            shape?: "wide" | "box" | "block";
            /** Caret */
            caret?: boolean;
        };
        /** Said */
        Said: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "prompt" | "answer" | "result" | "shell" | "summary" | "extension" | "setting" | "other";
            /** Text */
            text: string;
        };
        /** SaveConflict */
        SaveConflict: {
            /** Version */
            version: string;
            diff: components["schemas"]["FileDiff"];
        };
        /**
         * SaveOutcome
         * @description One of the two.
         */
        SaveOutcome: {
            file: components["schemas"]["FileView"] | null;
            conflict: components["schemas"]["SaveConflict"] | null;
        };
        /** SearchHit */
        SearchHit: {
            /** Session */
            session: string;
            /** Title */
            title: string;
            /** Cwd */
            cwd: string;
            /** Place */
            place: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "prompt" | "answer" | "command" | "summary" | "note" | "name" | "output";
            /** Time */
            time: number;
            /** Pieces */
            pieces: string[];
        };
        /** SearchPage */
        SearchPage: {
            /** Hits */
            hits: components["schemas"]["SearchHit"][];
            /** Older */
            older: string | null;
            /** Indexed */
            indexed: number | null;
        };
        /** Selection */
        Selection: {
            /** Ids */
            ids: string[];
        };
        /** SessionRow */
        SessionRow: {
            /** Id */
            id: string;
            /** Title */
            title: string;
            /** Cwd */
            cwd: string;
            /** Folder */
            folder: string;
            /** Updated */
            updated: number;
            /**
             * Running
             * @default false
             */
            running: boolean;
            /**
             * Holder
             * @default null
             */
            holder: ("terminal" | "program") | null;
            /**
             * Needs
             * @default 0
             */
            needs: number;
            /**
             * Unread
             * @default false
             */
            unread: boolean;
            /**
             * Pinned
             * @default false
             */
            pinned: boolean;
            /**
             * Archived
             * @default false
             */
            archived: boolean;
            /**
             * Awake
             * @default false
             */
            awake: boolean;
        };
        /** SettingChange */
        SettingChange: {
            /** Name */
            name: string;
            /** Text */
            text: string;
            /** Stored */
            stored: string | null;
        };
        /** SettingField */
        SettingField: {
            /** Name */
            name: string;
            /** Group */
            group: string;
            /** Help */
            help: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "choice" | "text" | "number" | "lines" | "json";
            /** Options */
            options: string[];
            /** Fallback */
            fallback: string;
            /** Inherited */
            inherited: boolean;
            /** Text */
            text: string;
            /** Stored */
            stored: string | null;
        };
        /** SettingsFile */
        SettingsFile: {
            /** Path */
            path: string;
            /** Text */
            text: string;
            /** Version */
            version: string;
            /** Flaw */
            flaw: string | null;
            /** Fields */
            fields: components["schemas"]["SettingField"][];
        };
        /** SettingsRemark */
        SettingsRemark: {
            /**
             * Code
             * @enum {string}
             */
            code: "syntax" | "invalid" | "unknown" | "global_only" | "deprecated";
            /**
             * Name
             * @default
             */
            name: string;
            /**
             * Detail
             * @default
             */
            detail: string;
            /**
             * Line
             * @default 1
             */
            line: number;
            /**
             * Blocks
             * @default false
             */
            blocks: boolean;
        };
        /** SettingsText */
        SettingsText: {
            /** Text */
            text: string;
            /** Base */
            base: string;
            /** Version */
            version: string;
        };
        /** Setup */
        Setup: {
            /** Flags */
            flags: components["schemas"]["Flag"][];
            /** Thinking Levels */
            thinking_levels: string[];
            /** Tools */
            tools: components["schemas"]["ToolChoice"][];
            /** System Prompt */
            system_prompt: string;
            /** Auto Compaction */
            auto_compaction: boolean;
            /** Auto Retry */
            auto_retry: boolean;
            /** Steering Mode */
            steering_mode: string;
            /** Follow Up Mode */
            follow_up_mode: string;
        };
        /**
         * SetupChange
         * @description All but `tools` are written to pi's global settings.
         */
        SetupChange: {
            /** Tools */
            tools?: {
                [key: string]: boolean;
            } | null;
            /** Auto Compaction */
            auto_compaction?: boolean | null;
            /** Auto Retry */
            auto_retry?: boolean | null;
            /** Steering Mode */
            steering_mode?: ("all" | "one-at-a-time") | null;
            /** Follow Up Mode */
            follow_up_mode?: ("all" | "one-at-a-time") | null;
        };
        /**
         * SignIn
         * @description People paste a whole link as readily as they type, so either may hold one.
         */
        SignIn: {
            /**
             * Token
             * @default
             */
            token?: string;
            /**
             * Passphrase
             * @default
             */
            passphrase?: string;
        };
        /** Skill */
        Skill: {
            /**
             * Text
             * @default
             */
            text: string;
            /**
             * Rest
             * @default null
             */
            rest: string | null;
            /** Name */
            name: string;
        };
        /** SkillChoice */
        SkillChoice: {
            /** Names */
            names: string[];
            /**
             * Scope
             * @enum {string}
             */
            scope: "user" | "project";
            /**
             * Replacing
             * @default []
             */
            replacing?: string[];
            /**
             * Linked
             * @default false
             */
            linked?: boolean;
        };
        /** SkillList */
        SkillList: {
            /** Project */
            project: string;
            /** Skills */
            skills: components["schemas"]["SkillView"][];
        };
        /** SkillOffer */
        SkillOffer: {
            /** Id */
            id: string;
            /** Source */
            source: string;
            /** Linkable */
            linkable: boolean;
            /** Folders */
            folders: {
                [key: string]: string;
            };
            /** Skills */
            skills: components["schemas"]["OfferedSkill"][];
        };
        /** SkillRemoval */
        "SkillRemoval-Input": {
            /** Path */
            path: string;
            /**
             * Link To
             * @default
             */
            link_to?: string;
        };
        /** SkillRemoval */
        "SkillRemoval-Output": {
            /** Path */
            path: string;
            /**
             * Link To
             * @default
             */
            link_to: string;
        };
        /** SkillSource */
        SkillSource: {
            /** Source */
            source: string;
        };
        /** SkillView */
        SkillView: {
            /** Name */
            name: string;
            /** Path */
            path: string;
            /**
             * Scope
             * @enum {string}
             */
            scope: "user" | "project";
            /**
             * Description
             * @default
             */
            description: string;
            /**
             * State
             * @default loaded
             * @enum {string}
             */
            state: "loaded" | "off" | "untrusted" | "shadowed" | "broken";
            /**
             * Package
             * @default
             */
            package: string;
            /**
             * By Command Only
             * @default false
             */
            by_command_only: boolean;
            /**
             * Shadowed By
             * @default
             */
            shadowed_by: string;
            /**
             * Warnings
             * @default []
             */
            warnings: string[];
            removal: components["schemas"]["SkillRemoval-Output"] | null;
        };
        /** Staging */
        Staging: {
            /** Names */
            names: string[];
            /** Staged */
            staged: boolean;
        };
        /** StoreSkill */
        StoreSkill: {
            /** Name */
            name: string;
            /** Source */
            source: string;
            /** Installs */
            installs: number;
            /** Install From */
            install_from: string;
        };
        /**
         * SummaryItem
         * @description Markdown that stands in for compacted history, or for a branch that was left.
         */
        SummaryItem: {
            /**
             * Text
             * @default
             */
            text: string;
            /**
             * Rest
             * @default null
             */
            rest: string | null;
            /** Key */
            key: string;
            /**
             * Entry
             * @default null
             */
            entry: string | null;
            /**
             * Place
             * @default null
             */
            place: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "summary";
            /**
             * Of
             * @enum {string}
             */
            of: "compaction" | "branch";
            /**
             * Tokens
             * @default null
             */
            tokens: number | null;
        };
        /** TerminalRow */
        TerminalRow: {
            /** Id */
            id: string;
            /** Shell */
            shell: string;
            /** Number */
            number: number;
            /** Folder */
            folder: string;
            /** Exit Code */
            exit_code: number | null;
        };
        /** TextStyle */
        TextStyle: {
            /** Bom */
            bom: boolean;
            /**
             * Newline
             * @enum {string}
             */
            newline: "\n" | "\r\n" | "\r";
        };
        /**
         * ThinkingItem
         * @description Empty when the provider hides its thinking.
         */
        ThinkingItem: {
            /**
             * Text
             * @default
             */
            text: string;
            /**
             * Rest
             * @default null
             */
            rest: string | null;
            /** Key */
            key: string;
            /**
             * Entry
             * @default null
             */
            entry: string | null;
            /**
             * Place
             * @default null
             */
            place: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "thinking";
            /**
             * Streaming
             * @default false
             */
            streaming: boolean;
        };
        /** ToolChoice */
        ToolChoice: {
            /** Name */
            name: string;
            /** Description */
            description: string;
            /** Active */
            active: boolean;
        };
        /**
         * ToolItem
         * @description A tool call, or a shell command that the user ran. `text` is its output, with any colour codes.
         */
        ToolItem: {
            /**
             * Text
             * @default
             */
            text: string;
            /**
             * Rest
             * @default null
             */
            rest: string | null;
            /** Key */
            key: string;
            /**
             * Entry
             * @default null
             */
            entry: string | null;
            /**
             * Place
             * @default null
             */
            place: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "tool";
            /** Name */
            name: string;
            /**
             * Call
             * @default
             */
            call: string;
            /**
             * Result
             * @default null
             */
            result: string | null;
            /**
             * Subject
             * @default
             */
            subject: string;
            /** Arguments */
            arguments: components["schemas"]["Argument"][];
            /**
             * Status
             * @default running
             * @enum {string}
             */
            status: "running" | "done" | "failed" | "denied" | "unfinished";
            /**
             * Language
             * @default null
             */
            language: string | null;
            /**
             * Diff
             * @default null
             */
            diff: string | null;
            /** Images */
            images: string[];
            /**
             * By User
             * @default false
             */
            by_user: boolean;
            /**
             * Excluded
             * @default false
             */
            excluded: boolean;
            /**
             * Exit Code
             * @default null
             */
            exit_code: number | null;
            /**
             * Milliseconds
             * @default null
             */
            milliseconds: number | null;
            /**
             * Cause
             * @default null
             */
            cause: ("bad_key" | "no_credit" | "rate_limit" | "overloaded" | "context_full" | "no_network" | "interrupted" | "unknown_model" | "forbidden" | "broken_history" | "output_limit" | "missing_command" | "missing_file" | "permission" | "timeout" | "stopped" | "disk_full" | "unreachable" | "edit_mismatch" | "bad_call") | null;
            /** Nested */
            nested: components["schemas"]["NestedCall"][];
            /** Exchanges */
            exchanges: components["schemas"]["Exchange"][];
        };
        /** TrashItem */
        TrashItem: {
            /** Key */
            key: string;
            /** Title */
            title: string;
            /** Folder */
            folder: string;
            /** Deleted */
            deleted: number;
        };
        /**
         * TrashOutcome
         * @description One session's refusal does not hold back the others.
         */
        TrashOutcome: {
            /** Done */
            done: string[];
            /** Refused */
            refused: components["schemas"]["TrashRefusal"][];
        };
        /** TrashRefusal */
        TrashRefusal: {
            /** Title */
            title: string;
            problem: components["schemas"]["Problem"];
        };
        /** TreeLabel */
        TreeLabel: {
            /** Place */
            place: string;
            /** Label */
            label: string;
        };
        /** TreeMove */
        TreeMove: {
            /** Place */
            place: string;
            /**
             * Summarise
             * @default false
             */
            summarise?: boolean;
            /**
             * Instructions
             * @default
             */
            instructions?: string;
        };
        /** TreePoint */
        TreePoint: {
            /** Place */
            place: string;
        };
        /** TreeRow */
        TreeRow: {
            /** Place */
            place: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "prompt" | "answer" | "result" | "shell" | "summary" | "extension" | "setting" | "other";
            /** Text */
            text: string;
            /** Label */
            label: string;
            /** Depth */
            depth: number;
            /** Opens */
            opens: boolean;
            /** Current */
            current: boolean;
            /** Leaf */
            leaf: boolean;
        };
        /** TriedModel */
        TriedModel: {
            /** Name */
            name: string;
            /** Id */
            id: string;
        };
        /** TrustAnswer */
        TrustAnswer: {
            /**
             * Choice
             * @enum {string}
             */
            choice: "trust" | "parent" | "session" | "distrust" | "later" | "forget";
            /** Folder */
            folder: string;
        };
        /** TunnelPairing */
        TunnelPairing: {
            /** Link */
            link: string;
            /** Qr */
            qr: string;
            /** Passphrase */
            passphrase: string | null;
        };
        /** TunnelSwitch */
        TunnelSwitch: {
            /** On */
            on: boolean;
        };
        /** TunnelView */
        TunnelView: {
            /**
             * Status
             * @enum {string}
             */
            status: "off" | "starting" | "on" | "failed";
            /** Address */
            address: string | null;
            problem: components["schemas"]["Problem"] | null;
            /** Download */
            download: string | null;
        };
        /** Unlock */
        Unlock: {
            /** Passphrase */
            passphrase: string;
        };
        /** Uploaded */
        Uploaded: {
            /** Reference */
            reference: string;
        };
        /** UsagePage */
        UsagePage: {
            report: components["schemas"]["UsageReport"];
            /** Indexed */
            indexed: number | null;
        };
        /** UsageReport */
        UsageReport: {
            total: components["schemas"]["Amount"];
            /** Days */
            days: components["schemas"]["Amount"][];
            /** Projects */
            projects: components["schemas"]["Amount"][];
            /** Models */
            models: components["schemas"]["Amount"][];
        };
        /** ValidationError */
        ValidationError: {
            /** Location */
            loc: (string | number)[];
            /** Message */
            msg: string;
            /** Error Type */
            type: string;
            /** Input */
            input?: unknown;
            /** Context */
            ctx?: Record<string, never>;
        };
        /** WantedDetails */
        WantedDetails: {
            /** Details */
            details: boolean;
        };
        /** WantedPi */
        WantedPi: {
            /** Version */
            version: string;
        };
        /**
         * WantedPush
         * @description A browser's `PushSubscription`, and more.
         */
        WantedPush: {
            /** Endpoint */
            endpoint: string;
            keys: components["schemas"]["PushSecrets"];
            /**
             * Browser
             * @default
             */
            browser?: string;
            /**
             * Language
             * @default en
             * @enum {string}
             */
            language?: "en" | "zh-CN" | "ja";
        };
        /** WantedWebhook */
        WantedWebhook: {
            /** Url */
            url: string;
            /**
             * Format
             * @default ntfy
             * @enum {string}
             */
            format?: "ntfy" | "json";
            /**
             * Language
             * @default en
             * @enum {string}
             */
            language?: "en" | "zh-CN" | "ja";
            /** Page */
            page: string;
        };
        /** Warming */
        Warming: {
            /**
             * Without Extensions
             * @default false
             */
            without_extensions?: boolean;
        };
        /** WorktreeView */
        WorktreeView: {
            /** Name */
            name: string;
            /** Branch */
            branch: string;
            /** Folder */
            folder: string;
            /** Main */
            main: string;
            /** Pair */
            pair: string;
            /**
             * State
             * @enum {string}
             */
            state: "there" | "missing" | "discarded";
            /** Session */
            session: string | null;
            /** Title */
            title: string;
        };
        /** WorktreeWork */
        WorktreeWork: {
            /** Files */
            files: components["schemas"]["ChangedFile"][];
            /** More */
            more: number;
            /** Commits */
            commits: number;
            /** Merged */
            merged: boolean;
            /** Cost */
            cost: number;
            /** Running */
            running: boolean;
            /** Obstacle */
            obstacle: ("detached" | "unfinished") | null;
        };
        /** Write */
        Write: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "write";
            /** Text */
            text: string;
        };
        /**
         * Acknowledge
         * @description The page has drawn the `window` or `changes` frame with this number.
         */
        Acknowledge: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "acknowledge";
            /** Number */
            number: number;
        };
        /**
         * Append
         * @description Add to the end of an item's `text`.
         */
        Append: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "append";
            /** Key */
            key: string;
            /** Text */
            text: string;
        };
        /** Approval */
        Approval: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "approval";
            /** Tool */
            tool: string;
            /** Text */
            text: components["schemas"]["Segment"][];
            /**
             * Diff
             * @default null
             */
            diff: components["schemas"]["Line"][] | null;
            /** Reasons */
            reasons: components["schemas"]["Reason"][];
            /** Cwd */
            cwd: string;
            /**
             * By Sub Agent
             * @default false
             */
            by_sub_agent: boolean;
            /**
             * Allowable
             * @default null
             */
            allowable: string | null;
        };
        /**
         * Beat
         * @description Sent after a second of silence, so that the page can tell a quiet server from a dead one.
         */
        Beat: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "beat";
        };
        /**
         * Browse
         * @description Follow the list of sessions, narrowed to those whose title or folder has every word of `query`.
         */
        Browse: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "browse";
            /**
             * Query
             * @default
             */
            query?: string;
            /** Limit */
            limit: number;
            /**
             * Archive
             * @default false
             */
            archive?: boolean;
            /**
             * Since
             * @default null
             */
            since?: string | null;
        };
        /**
         * Changes
         * @description What happened since the frame before. The next comes only once this one is acknowledged.
         */
        Changes: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "changes";
            /** Handle */
            handle: string;
            /** Number */
            number: number;
            /** Operations */
            operations: (components["schemas"]["Upsert"] | components["schemas"]["Append"] | components["schemas"]["Remove"])[];
            /** Screens */
            screens: components["schemas"]["ScreenChange"][];
            state: components["schemas"]["SessionState"] | null;
        };
        /** Confirmation */
        Confirmation: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "confirmation";
            /** Title */
            title: string;
            /** Message */
            message: string;
        };
        /**
         * Dismiss
         * @description Close a panel, as its own way to cancel would.
         */
        Dismiss: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dismiss";
            /** Key */
            key: string;
        };
        /** EditingView */
        EditingView: {
            /**
             * Listening
             * @default null
             */
            listening: number | null;
            /**
             * Edits
             * @default null
             */
            edits: number | null;
            /**
             * Shortcuts
             * @default []
             */
            shortcuts: components["schemas"]["Shortcut"][];
            /**
             * Triggers
             * @default []
             */
            triggers: string[];
            /**
             * Custom
             * @default false
             */
            custom: boolean;
        };
        /** ElsewhereView */
        ElsewhereView: {
            /**
             * Mid Turn
             * @default false
             */
            mid_turn: boolean;
            /**
             * Split
             * @default null
             */
            split: string | null;
            /**
             * Unsure
             * @default false
             */
            unsure: boolean;
        };
        /** ExtensionNote */
        ExtensionNote: {
            /** Number */
            number: number;
            /**
             * Kind
             * @enum {string}
             */
            kind: "warning" | "error" | "blocked_tool" | "cancelled_compaction" | "handled_input";
            /** Text */
            text: string;
            /** Lines */
            lines: components["schemas"]["Run"][][];
            /**
             * Extension
             * @default
             */
            extension: string;
        };
        /** ExtensionUIView */
        ExtensionUIView: {
            /** Notes */
            notes: components["schemas"]["ExtensionNote"][];
            /** Statuses */
            statuses: components["schemas"]["Run"][][];
            /** Title */
            title: string;
            working: components["schemas"]["WorkingView"] | null;
            /** Thinking Label */
            thinking_label: string | null;
            /** Tools Expanded */
            tools_expanded: boolean;
        };
        /**
         * FileNews
         * @description Sent at once, and then whenever one has changed. What has another stamp than the page's copy is out of date.
         */
        FileNews: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "file_news";
            /** Stamps */
            stamps: {
                [key: string]: string;
            };
        };
        /**
         * FollowTerminal
         * @description Follow a terminal's output: from the `end` of the last frame that was drawn, or else from the start.
         */
        FollowTerminal: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "follow_terminal";
            /** Id */
            id: string;
            /**
             * Position
             * @default null
             */
            position?: number | null;
        };
        /** GuestRequest */
        GuestRequest: {
            /** Host */
            host: string;
            /** Cwd */
            cwd: string;
            /** Statuses */
            statuses: components["schemas"]["Run"][][];
            /** Package */
            package: string;
            /** Lines */
            lines: components["schemas"]["Run"][][];
        };
        /** GuestView */
        GuestView: {
            /** Host */
            host: string;
            /** Cwd */
            cwd: string;
            /** Statuses */
            statuses: components["schemas"]["Run"][][];
        };
        /**
         * Hello
         * @description The first frame of every connection.
         */
        Hello: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hello";
            /** Build */
            build: string;
            /** Demo */
            demo: boolean;
            /** Outside */
            outside: boolean;
            /** Installing */
            installing: boolean;
        };
        /** HolderView */
        HolderView: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "terminal" | "program";
            /** Name */
            name: string;
            /**
             * Gated
             * @default false
             */
            gated: boolean;
            /**
             * Screen
             * @default null
             */
            screen: string | null;
        };
        /**
         * Key
         * @description `key` and `code` are those of a KeyboardEvent.
         */
        Key: {
            /** Key */
            key: string;
            /**
             * Code
             * @default
             */
            code?: string;
            /**
             * Shift
             * @default false
             */
            shift?: boolean;
            /**
             * Alt
             * @default false
             */
            alt?: boolean;
            /**
             * Ctrl
             * @default false
             */
            ctrl?: boolean;
            /**
             * Phase
             * @default press
             * @enum {string}
             */
            phase?: "press" | "repeat" | "release";
        };
        /**
         * LanNews
         * @description Sent at once, and then whenever something has changed.
         */
        LanNews: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "lan_news";
            status: components["schemas"]["LanStatus"];
            /** People */
            people: components["schemas"]["LanPerson"][];
            /** Unread */
            unread: {
                [key: string]: number;
            };
            /** Rooms */
            rooms: string[];
        };
        /** Line */
        Line: {
            /**
             * Change
             * @enum {string}
             */
            change: "added" | "removed" | "same" | "gap";
            /** Segments */
            segments: components["schemas"]["Segment"][];
        };
        /** ListSection */
        ListSection: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "pinned" | "all" | "project" | "archived";
            /** Project */
            project: string;
            /** Folder */
            folder: string;
            /** Total */
            total: number;
            /** Folded */
            folded: boolean;
            /** Start */
            start: number;
            /** End */
            end: number;
        };
        /**
         * Listing
         * @description The first sessions that match. Sent again whenever they change.
         */
        Listing: {
            /** Rows */
            rows: components["schemas"]["SessionRow"][];
            /** Sections */
            sections: components["schemas"]["ListSection"][];
            /** Total */
            total: number;
            /** Pins */
            pins: components["schemas"]["SessionRow"][];
            /** Grouped */
            grouped: boolean;
            /** Unreadable */
            unreadable: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "listing";
            /** Token */
            token: string;
        };
        /**
         * ListingChanges
         * @description The answer to a `browse` whose `since` the server still knows.
         */
        ListingChanges: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "listing_changes";
            /** Rows */
            rows: (number | components["schemas"]["SessionRow"])[];
            rest: components["schemas"]["Listing"];
        };
        /**
         * Looking
         * @description Sent on every change, and every 4 s while there is a `handle`.
         */
        Looking: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "looking";
            /**
             * Handle
             * @default null
             */
            handle?: string | null;
            /**
             * Browser
             * @default
             */
            browser?: string;
            /**
             * Language
             * @default en
             * @enum {string}
             */
            language?: "en" | "zh-CN" | "ja";
            /**
             * Desktop
             * @default false
             */
            desktop?: boolean;
            /**
             * Sound
             * @default false
             */
            sound?: boolean;
        };
        /** ModelChoice */
        ModelChoice: {
            /** Provider */
            provider: string;
            /** Id */
            id: string;
            /** Name */
            name: string;
            /**
             * Window
             * @default null
             */
            window: number | null;
        };
        /** Need */
        Need: {
            /** Id */
            id: string;
            /** Asked */
            asked: components["schemas"]["Approval"] | components["schemas"]["Questions"] | components["schemas"]["Confirmation"] | components["schemas"]["Writing"] | components["schemas"]["Panel"];
            /** Session */
            session: string | null;
            /** Session Title */
            session_title: string;
            /** Current */
            current: boolean;
            /**
             * Seconds Left
             * @default null
             */
            seconds_left: number | null;
            /** @default null */
            guest: components["schemas"]["GuestRequest"] | null;
        };
        /**
         * Needs
         * @description All that waits for the user, in any session, oldest first. Sent again whenever it changes.
         */
        Needs: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "needs";
            /** Needs */
            needs: components["schemas"]["Need"][];
            /** Guests */
            guests: components["schemas"]["GuestView"][];
        };
        /**
         * News
         * @description Only one window of a browser is told to show it, and only one to play the sound.
         */
        News: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "news";
            notice: components["schemas"]["Notice"] | null;
            /** Sound */
            sound: boolean;
        };
        /** Notice */
        Notice: {
            /**
             * Event
             * @enum {string}
             */
            event: "needs_you" | "failed" | "finished" | "message" | "test";
            /** Title */
            title: string;
            /** Body */
            body: string;
            /** Session */
            session: string | null;
            /**
             * Room
             * @default null
             */
            room: string | null;
        };
        /** Option */
        Option: {
            /** Label */
            label: string;
            /**
             * Description
             * @default
             */
            description: string;
        };
        /** Origin */
        Origin: {
            /** Id */
            id: string | null;
            /** Title */
            title: string;
        };
        /** PageFrame */
        PageFrame: components["schemas"]["Watch"] | components["schemas"]["Browse"] | components["schemas"]["Acknowledge"] | components["schemas"]["Showing"] | components["schemas"]["Resize"] | components["schemas"]["Press"] | components["schemas"]["Text"] | components["schemas"]["Dismiss"] | components["schemas"]["WatchTerminals"] | components["schemas"]["FollowTerminal"] | components["schemas"]["TerminalDrawn"] | components["schemas"]["TerminalInput"] | components["schemas"]["TerminalRoom"] | components["schemas"]["WatchFiles"] | components["schemas"]["Looking"] | components["schemas"]["WatchLan"];
        /**
         * Panel
         * @description An extension's own screen, which waits for keys. It is worked in its session.
         */
        Panel: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "panel";
            /** Key */
            key: string;
            /** Extension */
            extension: string;
        };
        /**
         * Press
         * @description A key went down or up while a screen had the focus.
         */
        Press: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "press";
            /** Key */
            key: string;
            event: components["schemas"]["Key"];
        };
        /** Question */
        Question: {
            /** Tab */
            tab: string;
            /** Text */
            text: string;
            /** Options */
            options: components["schemas"]["Option"][];
            /**
             * Multiple
             * @default false
             */
            multiple: boolean;
            /**
             * Free Text
             * @default true
             */
            free_text: boolean;
        };
        /**
         * Questions
         * @description From the model's `question` and `questionnaire` tools, and an extension's `select`.
         */
        Questions: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "questions";
            /** Questions */
            questions: components["schemas"]["Question"][];
        };
        /** QueueView */
        QueueView: {
            /** Messages */
            messages: components["schemas"]["QueuedView"][];
        };
        /** QueuedView */
        QueuedView: {
            /** Id */
            id: string;
            /** Text */
            text: string;
            /** Images */
            images: string[];
            /** Later */
            later: boolean;
            /** Stranded */
            stranded: boolean;
        };
        /** Reason */
        Reason: {
            /**
             * Risk
             * @enum {string}
             */
            risk: "deletes" | "discards" | "writes_outside" | "publishes" | "privileges" | "runs_download" | "sends_files" | "sends_message" | "reads_credentials" | "kills" | "persists" | "changes_system" | "destructive_tool" | "unresolved" | "not_read_only";
            /** Subject */
            subject: string;
        };
        /** Remove */
        Remove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "remove";
            /** Key */
            key: string;
        };
        /** RenderingView */
        RenderingView: {
            /**
             * Edition
             * @default null
             */
            edition: string | null;
            /** Tools */
            tools: string[];
            /** Messages */
            messages: string[];
            /** Entries */
            entries: string[];
            /** Markdown */
            markdown: string[];
            /** Redrawn */
            redrawn: {
                [key: string]: number;
            };
        };
        /**
         * Resize
         * @description How many cells of a screen of the watched conversation fit into this window.
         */
        Resize: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "resize";
            /** Key */
            key: string;
            /** Columns */
            columns: number;
            /** Rows */
            rows: number;
        };
        /** RetryView */
        RetryView: {
            /** Attempt */
            attempt: number;
            /** Attempts */
            attempts: number;
            /** Error */
            error: string;
            /** Seconds Left */
            seconds_left: number;
            /** Of Summary */
            of_summary: boolean;
        };
        /** ScreenChange */
        ScreenChange: {
            /** Key */
            key: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "panel" | "widget_above" | "widget_below" | "header" | "footer" | "editor";
            /** Extension */
            extension: string;
            /** Name */
            name: string;
            /** Height */
            height: number | null;
            /** Lines */
            lines: {
                [key: string]: components["schemas"]["Run"][];
            };
        };
        /**
         * Segment
         * @description A run of text. A `hidden` one spells out a control or direction character, as in `U+202E`.
         */
        Segment: {
            /** Text */
            text: string;
            /**
             * Risky
             * @default false
             */
            risky: boolean;
            /**
             * Hidden
             * @default false
             */
            hidden: boolean;
        };
        /** ServerFrame */
        ServerFrame: components["schemas"]["Hello"] | components["schemas"]["Beat"] | components["schemas"]["Listing"] | components["schemas"]["ListingChanges"] | components["schemas"]["Window"] | components["schemas"]["Changes"] | components["schemas"]["Unavailable"] | components["schemas"]["Needs"] | components["schemas"]["TerminalList"] | components["schemas"]["TerminalOutput"] | components["schemas"]["TerminalFull"] | components["schemas"]["FileNews"] | components["schemas"]["News"] | components["schemas"]["LanNews"];
        /** SessionState */
        SessionState: {
            /**
             * Id
             * @default null
             */
            id: string | null;
            /**
             * Title
             * @default
             */
            title: string;
            /**
             * Cwd
             * @default
             */
            cwd: string;
            /**
             * Status
             * @default idle
             * @enum {string}
             */
            status: "idle" | "starting" | "running" | "retrying" | "compacting" | "stopping" | "waiting";
            /** @default null */
            model: components["schemas"]["ModelChoice"] | null;
            /**
             * Models
             * @default null
             */
            models: components["schemas"]["ModelChoice"][] | null;
            /** Pending */
            pending: string[];
            /** @default null */
            problem: components["schemas"]["Problem"] | null;
            queue: components["schemas"]["QueueView"];
            vitals: components["schemas"]["VitalsView"];
            extension_ui: components["schemas"]["ExtensionUIView"];
            editing: components["schemas"]["EditingView"];
            rendering: components["schemas"]["RenderingView"];
            elsewhere: components["schemas"]["ElsewhereView"];
            /** @default null */
            holder: components["schemas"]["HolderView"] | null;
            /**
             * Asks Trust
             * @default false
             */
            asks_trust: boolean;
            /**
             * Offer
             * @default null
             */
            offer: ("reload" | "restart") | null;
            /** @default null */
            origin: components["schemas"]["Origin"] | null;
            /**
             * Mode
             * @default risky
             * @enum {string}
             */
            mode: "read-only" | "ask" | "risky" | "auto";
            /** Allowed */
            allowed: string[];
        };
        /** Shortcut */
        Shortcut: {
            /** Key */
            key: string;
            /** Chord */
            chord: string | null;
            /** Description */
            description: string;
            /** Extension */
            extension: string;
        };
        /**
         * Showing
         * @description The needs that a person can see in this window now. One that no window shows for long is denied.
         */
        Showing: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "showing";
            /** Ids */
            ids: string[];
        };
        /**
         * Since
         * @description The token of the page's last `window`, and the number of the last frame that it applied.
         */
        Since: {
            /** Token */
            token: string;
            /** Number */
            number: number;
        };
        /**
         * TerminalDrawn
         * @description The last output is drawn. `reply` is what the emulator answered to it.
         */
        TerminalDrawn: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "terminal_drawn";
            /** Id */
            id: string;
            /**
             * Reply
             * @default
             */
            reply?: string;
        };
        /**
         * TerminalFull
         * @description Input was refused, since the program leaves too much unread.
         */
        TerminalFull: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "terminal_full";
            /** Id */
            id: string;
        };
        /** TerminalInput */
        TerminalInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "terminal_input";
            /** Id */
            id: string;
            /** Text */
            text: string;
            /**
             * Binary
             * @default false
             */
            binary?: boolean;
        };
        /**
         * TerminalList
         * @description Sent again whenever it changes.
         */
        TerminalList: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "terminal_list";
            /** Terminals */
            terminals: components["schemas"]["TerminalRow"][];
        };
        /**
         * TerminalOutput
         * @description Text for a screen of this size. The terminal's next comes only after `terminal_drawn`.
         */
        TerminalOutput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "terminal_output";
            /** Id */
            id: string;
            /** Text */
            text: string;
            /** Columns */
            columns: number;
            /** Rows */
            rows: number;
            /** End */
            end: number;
            /** Afresh */
            afresh: boolean;
        };
        /**
         * TerminalRoom
         * @description How many cells fit into this window. The terminal takes the size of the window that was last used.
         */
        TerminalRoom: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "terminal_room";
            /** Id */
            id: string;
            /** Columns */
            columns: number;
            /** Rows */
            rows: number;
        };
        /**
         * Text
         * @description Text for a screen, from an input method or the clipboard.
         */
        Text: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "paste" | "text";
            /** Key */
            key: string;
            /** Text */
            text: string;
        };
        /** Unavailable */
        Unavailable: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unavailable";
            /** Handle */
            handle: string;
            problem: components["schemas"]["Problem"];
        };
        /**
         * Upsert
         * @description Replace the item that has this key, or else add it at the end.
         */
        Upsert: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            op: "upsert";
            /** Item */
            item: components["schemas"]["PromptItem"] | components["schemas"]["AnswerItem"] | components["schemas"]["ThinkingItem"] | components["schemas"]["ToolItem"] | components["schemas"]["DecisionItem"] | components["schemas"]["SummaryItem"] | components["schemas"]["ExtensionItem"] | components["schemas"]["EntryItem"] | components["schemas"]["NoticeItem"];
        };
        /** VitalsView */
        VitalsView: {
            /** Thinking */
            thinking: string | null;
            retry: components["schemas"]["RetryView"] | null;
            /** Stamp */
            stamp: string;
        };
        /**
         * Watch
         * @description Follow this conversation in place of the one before.
         */
        Watch: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "watch";
            /** Handle */
            handle: string;
            /** @default null */
            since?: components["schemas"]["Since"] | null;
        };
        /**
         * WatchFiles
         * @description Follow these files and folders in place of those before.
         */
        WatchFiles: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "watch_files";
            /** Paths */
            paths: string[];
        };
        /** WatchLan */
        WatchLan: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "watch_lan";
            /**
             * On
             * @default true
             */
            on?: boolean;
        };
        /**
         * WatchTerminals
         * @description Follow the list of terminals.
         */
        WatchTerminals: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "watch_terminals";
        };
        /**
         * Window
         * @description The end of the watched conversation. It replaces all that the page holds of it.
         */
        Window: {
            /** Items */
            items: (components["schemas"]["PromptItem"] | components["schemas"]["AnswerItem"] | components["schemas"]["ThinkingItem"] | components["schemas"]["ToolItem"] | components["schemas"]["DecisionItem"] | components["schemas"]["SummaryItem"] | components["schemas"]["ExtensionItem"] | components["schemas"]["EntryItem"] | components["schemas"]["NoticeItem"])[];
            /** Older */
            older: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "window";
            /** Handle */
            handle: string;
            /** Token */
            token: string;
            /** Number */
            number: number;
            state: components["schemas"]["SessionState"];
        };
        /** WorkingView */
        WorkingView: {
            /** Visible */
            visible: boolean;
            /** Message */
            message: components["schemas"]["Run"][] | null;
            /** Frames */
            frames: components["schemas"]["Run"][][] | null;
            /** Interval Ms */
            interval_ms: number;
        };
        /**
         * Writing
         * @description An extension's `input`, or with `multiline`, its `editor`.
         */
        Writing: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "writing";
            /** Title */
            title: string;
            /**
             * Placeholder
             * @default
             */
            placeholder: string;
            /**
             * Prefill
             * @default
             */
            prefill: string;
            /**
             * Multiline
             * @default false
             */
            multiline: boolean;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    check_door_api_door_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    sign_in_api_door_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignIn"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    unlock_api_door_unlock_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Unlock"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    send_api_sessions__handle__messages_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewMessage"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Action"] | null;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    stop_api_sessions__handle__stop_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Receipt"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Returned"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    warm_api_sessions__handle__warm_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Warming"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    choose_model_api_sessions__handle__model_put: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PickedModel"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    choose_folder_api_sessions__handle__folder_put: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PickedFolder"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    older_items_api_sessions__handle__items_get: {
        parameters: {
            query: {
                before: string;
            };
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    content_api_sessions__handle__content__name__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    folders_api_folders_get: {
        parameters: {
            query?: {
                typed?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Folders"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    enter_demo_api_demo_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    leave_demo_api_demo_delete: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    answer_api_needs__need_id__post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                need_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Answered"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    choose_mode_api_sessions__handle__mode_put: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PickedMode"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    revoke_api_sessions__handle__allowed_delete: {
        parameters: {
            query: {
                kind: string;
            };
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    pull_back_api_sessions__handle__queue__message_id__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                message_id: string;
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Returned"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    change_queued_api_sessions__handle__queue__message_id__patch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                message_id: string;
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["QueueChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    take_stranded_api_sessions__handle__stranded_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Receipt"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Returned"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    receive_receipt_api_sessions__handle__receipt_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Receipt"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    complete_api_sessions__handle__completions_get: {
        parameters: {
            query: {
                before: string;
            };
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Completions"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    prepare_completions_api_sessions__handle__completions_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    earlier_prompts_api_sessions__handle__prompts_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string[];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    upload_file_api_sessions__handle__uploads_post: {
        parameters: {
            query: {
                name: string;
            };
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Uploaded"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    upload_image_api_sessions__handle__images_post: {
        parameters: {
            query: {
                name: string;
            };
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Uploaded"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    attached_image_api_sessions__handle__images__name__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    figures_api_sessions__handle__figures_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Figures"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    look_at_setup_api_sessions__handle__setup_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Setup"] | null;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    change_setup_api_sessions__handle__setup_patch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetupChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Setup"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    launch_api_sessions__handle__launch_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Launch"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    choose_launch_api_sessions__handle__launch_put: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Launch"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    choose_thinking_api_sessions__handle__thinking_put: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PickedThinking"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    cycle_thinking_api_sessions__handle__thinking_next_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    cycle_model_api_sessions__handle__model_next_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    compact_api_sessions__handle__compaction_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Compaction"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    cancel_retry_api_sessions__handle__retry_delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    dismiss_note_api_sessions__handle__extension_ui_notes__number__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                number: number;
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    tree_api_sessions__handle__tree_get: {
        parameters: {
            query?: {
                show?: "all" | "prompts" | "labelled";
                query?: string;
                start?: number | null;
                at?: string;
            };
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Outline"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    move_in_tree_api_sessions__handle__move_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TreeMove"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Branched"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    label_api_sessions__handle__label_put: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TreeLabel"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    fork_api_sessions__handle__fork_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TreePoint"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Branched"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    clone_api_sessions__handle__clone_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    import_session_api_sessions__handle__import_post: {
        parameters: {
            query?: {
                name?: string;
            };
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Imported"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    export_api_sessions__handle__export__ending__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ending: "html" | "jsonl" | "md";
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    items_around_api_sessions__handle__around_get: {
        parameters: {
            query: {
                place: string;
                through?: string | null;
            };
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Excerpt"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    items_after_api_sessions__handle__after_get: {
        parameters: {
            query: {
                place: string;
                through?: string | null;
            };
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Excerpt"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    turns_api_sessions__handle__turns_get: {
        parameters: {
            query?: {
                through?: string | null;
            };
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string[];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    openings_api_sessions__handle__openings_get: {
        parameters: {
            query: {
                place: string[];
            };
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Opening"][];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    find_api_sessions__handle__find_get: {
        parameters: {
            query: {
                text: string;
                through?: string | null;
            };
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Findings"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    search_api_search_get: {
        parameters: {
            query: {
                query: string;
                output?: boolean;
                before?: number | null;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SearchPage"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    usage_api_usage_get: {
        parameters: {
            query?: {
                since?: string | null;
                until?: string | null;
                zone?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UsagePage"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    mark_sessions_api_list_marks_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Marking"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    place_session_api_list_place_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Placing"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    name_session_api_list_name_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ListName"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    group_sessions_api_list_grouping_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Grouping"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    fold_project_api_list_folding_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Folding"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_trash_api_trash_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TrashItem"][];
                };
            };
        };
    };
    delete_sessions_api_trash_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Selection"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TrashOutcome"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    restore_sessions_api_trash_restore_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Selection"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TrashOutcome"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    destroy_sessions_api_trash_destroy_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Selection"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TrashOutcome"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_processes_api_processes_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProcessTable"];
                };
            };
        };
    };
    stop_process_api_processes__pid__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pid: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    look_up_api_list_get: {
        parameters: {
            query: {
                query: string;
                limit: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SessionRow"][];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    editor_text_api_sessions__handle__editor_text_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string | null;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    mirror_text_api_sessions__handle__editor_text_put: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Mirror"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    take_edits_api_sessions__handle__editor_edits_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Edit"][];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    submit_editor_api_sessions__handle__editor_submission_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    suggest_api_sessions__handle__editor_completions_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Completing"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Completions"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    apply_completion_api_sessions__handle__editor_completions_choice_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChosenCompletion"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Caret"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    run_shortcut_api_sessions__handle__editor_shortcut_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PressedShortcut"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    render_api_sessions__handle__renderings_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RenderingRequests"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rendered"][];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    notifications_api_notifications_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Notifications"];
                };
            };
        };
    };
    choose_details_api_notifications_put: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WantedDetails"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Notifications"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    push_key_api_notifications_push_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushKey"];
                };
            };
        };
    };
    subscribe_api_notifications_push_put: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WantedPush"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Notifications"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    unsubscribe_api_notifications_push_delete: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Notifications"];
                };
            };
        };
    };
    try_push_api_notifications_push_test_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Notifications"];
                };
            };
        };
    };
    set_webhook_api_notifications_webhook_put: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WantedWebhook"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Notifications"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_webhook_api_notifications_webhook_delete: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Notifications"];
                };
            };
        };
    };
    try_webhook_api_notifications_webhook_test_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Notifications"];
                };
            };
        };
    };
    tunnel_state_api_tunnel_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TunnelView"];
                };
            };
        };
    };
    switch_tunnel_api_tunnel_put: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TunnelSwitch"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TunnelView"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    pair_through_tunnel_api_tunnel_pairing_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TunnelPairing"];
                };
            };
        };
    };
    list_devices_api_devices_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeviceList"];
                };
            };
        };
    };
    sign_out_api_devices__device_id__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                device_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    pair_device_api_devices_pairing_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pairing"];
                };
            };
        };
    };
    list_notes_api_notes_get: {
        parameters: {
            query?: {
                place?: "inbox" | "archive" | "trash";
                kind?: ("bug" | "change" | "idea" | "chore") | null;
                text?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoteList"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    export_notes_api_notes_export_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    read_note_api_notes__key__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Note"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    save_note_api_notes__key__put: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NoteEdit"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoteSaved"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    delete_note_api_notes__key__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    move_note_api_notes__key__patch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NoteMove"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    abandon_note_api_notes__key__draft_delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    note_as_markdown_api_notes__key__markdown_get: {
        parameters: {
            query?: {
                linked?: boolean;
            };
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoteText"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    add_screenshot_api_notes__key__screenshots_post: {
        parameters: {
            query: {
                name: string;
            };
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    read_screenshot_api_notes__key__screenshots__name__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_lan_rooms_api_lan_rooms_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LanRoom"][];
                };
            };
        };
    };
    read_lan_room_api_lan_rooms__room__messages_get: {
        parameters: {
            query?: {
                before?: number | null;
                limit?: number;
            };
            header?: never;
            path: {
                room: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LanHistory"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    send_lan_message_api_lan_rooms__room__messages_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                room: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LanDraft"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LanMessage"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    mark_lan_room_read_api_lan_rooms__room__read_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                room: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LanReading"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    search_lan_messages_api_lan_search_get: {
        parameters: {
            query: {
                query: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LanMessage"][];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    create_lan_group_api_lan_groups_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LanGroupDraft"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LanGroup"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    leave_lan_group_api_lan_groups__room__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                room: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    shells_api_shells_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string[];
                };
            };
        };
    };
    start_terminal_api_terminals_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTerminal"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TerminalRow"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    end_terminal_api_terminals__terminal_id__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                terminal_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    file_places_api_files_places_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FilePlaces"];
                };
            };
        };
    };
    locate_file_api_files_locate_get: {
        parameters: {
            query: {
                typed: string;
                path: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Located"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_folder_api_files_folder_get: {
        parameters: {
            query: {
                path: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FolderView"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    file_reference_api_files_reference_get: {
        parameters: {
            query: {
                folder: string;
                first?: number | null;
                last?: number | null;
                path: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    open_file_api_files_file_get: {
        parameters: {
            query: {
                path: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileView"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    save_file_api_files_file_put: {
        parameters: {
            query: {
                path: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FileEdit"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SaveOutcome"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    trash_file_api_files_file_delete: {
        parameters: {
            query: {
                path: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    save_file_copy_api_files_copy_post: {
        parameters: {
            query: {
                path: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FileEdit"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileView"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    compare_file_api_files_compare_post: {
        parameters: {
            query: {
                path: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FileEdit"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SaveConflict"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    create_file_api_files_create_post: {
        parameters: {
            query: {
                name: string;
                folder?: boolean;
                path: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    rename_file_api_files_rename_post: {
        parameters: {
            query: {
                name: string;
                path: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    upload_to_folder_api_files_upload_post: {
        parameters: {
            query: {
                name: string;
                if_taken?: "refuse" | "keep_both" | "replace";
                path: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    reveal_file_api_files_reveal_post: {
        parameters: {
            query: {
                path: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    download_file_api_files_raw_get: {
        parameters: {
            query: {
                path: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    sandboxed_file_api_files_sandbox_get: {
        parameters: {
            query: {
                path: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    own_worktree_api_sessions__handle__worktree_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorktreeView"] | null;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_worktrees_api_sessions__handle__worktrees_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorktreeView"][];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    start_worktree_api_sessions__handle__worktrees_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorktreeView"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    fork_into_worktrees_api_sessions__handle__worktrees_fork_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorktreeView"][];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    continue_in_main_api_sessions__handle__worktree_leave_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    worktree_work_api_worktrees__name__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorktreeWork"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    discard_worktree_api_worktrees__name__delete: {
        parameters: {
            query?: {
                anyway?: boolean;
            };
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    worktree_diff_api_worktrees__name__diff_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ListedFile"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileDiff"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    merge_worktree_api_worktrees__name__merge_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Merged"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    lan_transfers_api_lan_transfers_get: {
        parameters: {
            query: {
                ids: string[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LanTransfer"][];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    lan_send_upload_api_lan_uploads_post: {
        parameters: {
            query: {
                room: string;
                name: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LanTransfer"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    lan_send_file_api_lan_files_path_post: {
        parameters: {
            query: {
                room: string;
                path: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LanTransfer"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    lan_cancel_transfer_api_lan_transfers__message__cancel_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                message: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    lan_download_api_lan_transfers__message__file_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                message: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    lan_preview_session_api_lan_previews__handle__post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LanSessionPreview"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    lan_send_session_api_lan_sessions__key__send_post: {
        parameters: {
            query: {
                room: string;
            };
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LanTransfer"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    lan_session_items_api_lan_sessions__key__items_get: {
        parameters: {
            query?: {
                before?: string | null;
            };
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    lan_session_content_api_lan_sessions__key__content__name__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    lan_fork_session_api_lan_sessions__key__fork_post: {
        parameters: {
            query: {
                path: string;
            };
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    rewind_points_api_sessions__handle__rewind_points_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RewindPoints"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    rewind_preview_api_sessions__handle__rewind_preview_get: {
        parameters: {
            query: {
                to: string;
            };
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RewindPreview"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    rewind_diff_api_sessions__handle__rewind_diff_get: {
        parameters: {
            query: {
                path: string;
                old?: string | null;
                new?: string | null;
            };
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileDiff"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    rewind_api_sessions__handle__rewind_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RewindOrder"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Branched"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_artifacts_api_sessions__handle__artifacts_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Artifact"][];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    review_api_sessions__handle__review_get: {
        parameters: {
            query: {
                scope: string;
            };
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    reviewed_diff_api_sessions__handle__review_diff_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReviewedFile"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileDiff"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    revert_api_sessions__handle__review_reverts_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Reverting"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    undo_revert_api_sessions__handle__review_reverts__revert_id__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                revert_id: string;
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    stage_api_sessions__handle__review_staged_put: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Staging"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    commit_api_sessions__handle__review_commit_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Committing"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    send_comments_api_sessions__handle__review_comments_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Commenting"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    hand_over_api_sessions__handle__handover_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Handover"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    companion_api_companion_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Companion"];
                };
            };
        };
    };
    switch_companion_api_companion_put: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Companion"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Companion"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    look_elsewhere_api_sessions__handle__elsewhere_look_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    write_anyway_api_sessions__handle__elsewhere_turn_delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    copy_session_api_sessions__handle__elsewhere_copy_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Copied"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    split_lines_api_sessions__handle__elsewhere_split_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LineOfTurns"][];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    accept_split_api_sessions__handle__elsewhere_split_delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_providers_api_manage_signin_providers_get: {
        parameters: {
            query: {
                ask_pi?: boolean;
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProviderList"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    sign_in_to_provider_api_manage_signin_credentials_post: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProviderLogin"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobView"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    sign_out_of_provider_api_manage_signin_credentials_delete: {
        parameters: {
            query: {
                provider: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    follow_installation_api_manage_signin_installation_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InstallationView"];
                };
            };
        };
    };
    start_installation_api_manage_signin_installation_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InstallationView"];
                };
            };
        };
    };
    list_endpoints_api_manage_models_endpoints_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Endpoints"];
                };
            };
        };
    };
    save_endpoint_api_manage_models_endpoints_put: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EndpointDraft"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_endpoint_api_manage_models_endpoints_delete: {
        parameters: {
            query: {
                name: string;
                revision: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    complaint_about_models_api_manage_models_complaint_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
        };
    };
    list_endpoint_models_api_manage_models_offer_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EndpointAccess"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EndpointOffer"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    try_model_api_manage_models_trial_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TriedModel"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobView"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    look_at_cycle_api_manage_models_cycle_get: {
        parameters: {
            query?: {
                ask_pi?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModelCycle"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    choose_cycle_api_manage_models_cycle_put: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChosenCycle"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModelCycle"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    read_pi_settings_api_manage_settings__scope__get: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path: {
                scope: "global" | "project";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SettingsFile"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    replace_pi_settings_api_manage_settings__scope__put: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path: {
                scope: "global" | "project";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SettingsText"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SettingsFile"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    change_pi_settings_api_manage_settings__scope__patch: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path: {
                scope: "global" | "project";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SettingChange"][];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SettingsFile"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    check_pi_settings_api_manage_settings__scope__check_post: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path: {
                scope: "global" | "project";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SettingsText"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SettingsRemark"][];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_instructions_api_manage_settings__scope__instructions_get: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path: {
                scope: "global" | "project";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InstructionFile"][];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    create_instructions_api_manage_settings__scope__instructions_post: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path: {
                scope: "global" | "project";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewInstructionFile"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    describe_trust_api_manage_trust_get: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProjectTrust"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    decide_trust_api_manage_trust_put: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TrustAnswer"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    packages_at_a_glance_api_manage_packages_glance_get: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ExtensionListing"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_packages_api_manage_packages_get: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ExtensionListing"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    load_extensions_api_manage_packages_registrations_post: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Registrations"][];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    check_packages_api_manage_packages_check_post: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string[];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    search_packages_api_manage_packages_store_get: {
        parameters: {
            query?: {
                query?: string;
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PackageOffers"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    install_package_api_manage_packages_install_post: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PackageToInstall"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobView"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    update_packages_api_manage_packages_update_post: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PackageToUpdate"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobView"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    switch_package_api_manage_packages_installed__package__put: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path: {
                package: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ExtensionSwitch"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_package_api_manage_packages_installed__package__delete: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path: {
                package: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobView"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    switch_extension_api_manage_packages_extensions__extension__put: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path: {
                extension: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ExtensionSwitch"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_extension_api_manage_packages_extensions__extension__delete: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path: {
                extension: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_mcp_servers_api_manage_mcp_servers_get: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpServers"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    add_mcp_server_api_manage_mcp_servers_post: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["McpForm"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    check_mcp_servers_api_manage_mcp_check_post: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpServers"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_mcp_server_api_manage_mcp_server_delete: {
        parameters: {
            query: {
                scope: "global" | "project";
                name: string;
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    change_mcp_server_api_manage_mcp_server_patch: {
        parameters: {
            query: {
                scope: "global" | "project";
                name: string;
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["McpChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    keep_mcp_secret_api_manage_mcp_server_secret_put: {
        parameters: {
            query: {
                scope: "global" | "project";
                name: string;
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["McpSecret"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    sign_in_to_mcp_api_manage_mcp_server_login_post: {
        parameters: {
            query: {
                scope: "global" | "project";
                name: string;
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["McpSignIn"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobView"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    sign_out_of_mcp_api_manage_mcp_server_login_delete: {
        parameters: {
            query: {
                scope: "global" | "project";
                name: string;
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    search_mcp_store_api_manage_mcp_store_get: {
        parameters: {
            query?: {
                text?: string;
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpOffers"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    install_mcp_server_api_manage_mcp_store_post: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["McpInstall"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    glance_at_skills_api_manage_skills_glance_get: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillList"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_skills_api_manage_skills_get: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillList"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    read_skill_api_manage_skills_text_get: {
        parameters: {
            query: {
                path: string;
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_skill_api_manage_skills_remove_post: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SkillRemoval-Input"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    search_skills_api_manage_skills_store_get: {
        parameters: {
            query: {
                words: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoreSkill"][];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    read_store_skill_api_manage_skills_store_text_get: {
        parameters: {
            query: {
                source: string;
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    fetch_skills_api_manage_skills_offers_post: {
        parameters: {
            query: {
                session: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SkillSource"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobView"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    read_skill_offer_api_manage_skills_offers__key__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillOffer"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    install_skills_api_manage_skills_offers__key__post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SkillChoice"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    drop_skill_offer_api_manage_skills_offers__key__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    read_offered_skill_api_manage_skills_offers__key__text_get: {
        parameters: {
            query: {
                name: string;
            };
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    installed_pi_api_manage_pi_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InstalledPi"];
                };
            };
        };
    };
    pi_changelog_api_manage_pi_changelog_get: {
        parameters: {
            query?: {
                start?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PiReleases"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    newest_pi_api_manage_pi_newest_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewestPi"];
                };
            };
        };
    };
    pi_news_api_manage_pi_news_get: {
        parameters: {
            query?: {
                start?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PiReleases"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    upgrade_pi_api_manage_pi_upgrade_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WantedPi"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobView"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    prepare_share_api_manage_outbound_share__handle__post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobView"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    prepare_bug_report_api_manage_outbound_bug__handle__post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                handle: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BugWanted"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobView"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    preview_parcel_api_manage_outbound_parcels__parcel__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                parcel: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ParcelView"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    parcel_file_api_manage_outbound_parcels__parcel__files__name__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                parcel: string;
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    parcel_as_zip_api_manage_outbound_parcels__parcel__zip_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                parcel: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    send_parcel_api_manage_outbound_parcels__parcel__send_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                parcel: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobView"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    warm_steward_api_manage_warm_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
        };
    };
    follow_job_api_manage_jobs__job_id__get: {
        parameters: {
            query?: {
                after?: number;
            };
            header?: never;
            path: {
                job_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobView"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    answer_job_api_manage_jobs__job_id__post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                job_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["JobAnswer"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    cancel_job_api_manage_jobs__job_id__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                job_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_services_api_manage_services_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OutsideService"][];
                };
            };
        };
    };
    choose_service_api_manage_services__name__put: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Address"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    lan_status_api_lan_status_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LanStatus"];
                };
            };
        };
    };
    turn_lan_api_lan_status_put: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LanPower"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LanStatus"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    switch_lan_api_lan_switches_patch: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LanSwitching"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LanStatus"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    lan_people_api_lan_people_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LanPerson"][];
                };
            };
        };
    };
    add_lan_address_api_lan_people_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LanAddress"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LanPerson"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    decide_on_person_api_lan_people__person__friendship_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                person: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LanDecision"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LanPerson"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    favour_person_api_lan_people__person__favourite_put: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                person: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LanFavourite"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LanPerson"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    batches_api_batches_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BatchSummary"][];
                };
            };
        };
    };
    batch_table_api_batches__key__get: {
        parameters: {
            query?: {
                status?: ("ok" | "failed" | "timeout") | null;
                text?: string;
                order?: "ended" | "seconds" | "cost";
                start?: number;
            };
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BatchTable"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    batch_result_api_batches__key__results__task__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                task: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BatchResult"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    batch_items_api_batches__key__results__task__items_get: {
        parameters: {
            query?: {
                before?: string | null;
            };
            header?: never;
            path: {
                task: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    batch_content_api_batches__key__results__task__content__name__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                task: string;
                name: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    batch_patch_api_batches__key__results__task__patch_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                task: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    batch_files_api_batches__key__results__task__files_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                task: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileDiff"][];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    batch_diff_api_batches__key__results__task__files__number__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                task: string;
                number: number;
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileDiff"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
}
