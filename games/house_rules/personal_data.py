from accounts.personal_data import Export, PersonalRows, hand_over
from games.house_rules.models import RuleSet

ROWS = (
    PersonalRows(RuleSet, "owner", Export("house_rules", "id name preset options created_at"), hand_over),
)
