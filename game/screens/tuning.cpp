#include "game/screens/tuning.hpp"

#include "game/screens/save_dialogs.hpp"

namespace lander {

void save_tuning(GameContext& context) {
  const LevelSession& session = context.session;
  if (!session.tuned()) return;
  engine::Result<Draft> draft = open_draft(context, false);
  if (!draft) return context.complain(draft.message());
  const LevelSource& source = session.file().source();
  if (source.path && draft->editor().design() != session.file().last_good()->level->design)
    return context.complain(fmt::format("not saved: {} has changed since it was last loaded", source.file));

  draft->editor().replace(session.flight().level()->design);
  if (const engine::Result<> saved = draft->save(); !saved) return context.complain(saved.message());
  follow_save(context, *draft);
}

}  // namespace lander
