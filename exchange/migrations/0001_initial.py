import campaigns.models.accounts
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    """Its tables exist already: other apps made them."""

    dependencies = [
        ('campaigns', '0002_move_rule_draft'),
        ('mordheim_site', '0003_move_ways_in'),
        ('warbands', '0002_move_pending_import'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    moved_here = [
        migrations.CreateModel(
            name='ApiToken',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100)),
                ('digest', models.CharField(max_length=64, unique=True)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='api_tokens', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='PendingImport',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('uid', models.CharField(max_length=32)),
                ('name', models.CharField(max_length=100)),
                ('listing_json', models.TextField()),
                ('corrections_json', models.TextField(default='{}')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='pending_imports', to='campaigns.campaign')),
                ('uploader', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('campaign', 'uid'), name='one_pending_import_a_uid')],
            },
        ),
        migrations.CreateModel(
            name='ShareLink',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('token', models.CharField(default=campaigns.models.accounts.new_token, max_length=32, unique=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='share_links', to='campaigns.campaign')),
                ('warband', models.OneToOneField(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='share_link', to='warbands.warband')),
            ],
            options={
                'constraints': [models.UniqueConstraint(condition=models.Q(('warband', None)), fields=('campaign',), name='one_link_a_campaign')],
            },
        ),
    ]

    operations = [migrations.SeparateDatabaseAndState(state_operations=moved_here)]
