import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    """Its table exists already: another app made it."""

    dependencies = [
        ('campaigns', '0002_move_rule_draft'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    moved_here = [
        migrations.CreateModel(
            name='RuleDraft',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(max_length=40)),
                ('slug', models.CharField(max_length=80)),
                ('name', models.CharField(max_length=100)),
                ('body', models.TextField()),
                ('base', models.CharField(blank=True, max_length=64)),
                ('edited', models.DateTimeField(default=django.utils.timezone.now)),
                ('key', models.CharField(blank=True, max_length=64)),
                ('led_to', models.TextField(blank=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='rule_drafts', to='campaigns.campaign')),
                ('editor', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'ordering': ['name', 'pk'],
                'constraints': [models.UniqueConstraint(fields=('campaign', 'kind', 'slug'), name='one_draft_a_rule')],
            },
        ),
    ]

    operations = [migrations.SeparateDatabaseAndState(state_operations=moved_here)]
