import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Snapshot',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('in_force', models.BooleanField(default=True)),
                ('format', models.PositiveSmallIntegerField(default=1)),
                ('changes_json', models.TextField()),
                ('roster_json', models.TextField()),
                ('gold', models.IntegerField()),
                ('shards', models.IntegerField()),
                ('rating', models.IntegerField()),
                ('seal', models.CharField(max_length=64)),
                ('entry', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='snapshots', to='campaigns.entry')),
                ('parent', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='children', to='warbands.snapshot')),
            ],
        ),
        migrations.CreateModel(
            name='Warband',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('uid', models.CharField(max_length=32)),
                ('name', models.CharField(max_length=100)),
                ('type_name', models.CharField(max_length=100)),
                ('phase', models.CharField(max_length=10)),
                ('battle', models.CharField(blank=True, max_length=32)),
                ('battles', models.PositiveIntegerField(default=0)),
                ('gold', models.IntegerField(default=0)),
                ('shards', models.IntegerField(default=0)),
                ('points', models.IntegerField(default=0)),
                ('rating', models.IntegerField(default=0)),
                ('captives', models.PositiveIntegerField(default=0)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='warbands', to='campaigns.campaign')),
                ('player', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='warbands', to=settings.AUTH_USER_MODEL)),
                ('snapshot', models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='warbands.snapshot')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.AddField(
            model_name='snapshot',
            name='warband',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='snapshots', to='warbands.warband'),
        ),
        migrations.CreateModel(
            name='Draft',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('answers_json', models.TextField(default='{}')),
                ('action_json', models.TextField()),
                ('key', models.CharField(max_length=64)),
                ('reason', models.TextField(blank=True)),
                ('waive', models.BooleanField(default=False)),
                ('warband', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='draft', to='warbands.warband')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='CaptiveOffer',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('warrior', models.CharField(max_length=32)),
                ('by_captor', models.BooleanField()),
                ('gold', models.PositiveIntegerField(default=0)),
                ('exchanged', models.CharField(blank=True, max_length=32)),
                ('captor', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='warbands.warband')),
                ('owner', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='captive_offers', to='warbands.warband')),
            ],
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
        migrations.AddConstraint(
            model_name='warband',
            constraint=models.UniqueConstraint(fields=('campaign', 'uid'), name='one_warband_a_uid'),
        ),
        migrations.AddConstraint(
            model_name='snapshot',
            constraint=models.UniqueConstraint(fields=('warband', 'entry'), name='one_snapshot_an_entry'),
        ),
        migrations.AddConstraint(
            model_name='captiveoffer',
            constraint=models.UniqueConstraint(fields=('owner', 'warrior'), name='one_offer_a_captive'),
        ),
    ]
